title: Record the graph
kind: output
solution: ../../reference/opcodes.py
answer: Value
points: {operations: 2, graphs: 2, branches: 1, loops: 1}
hints:
  - An operation does two jobs. It computes with the operands' numbers, and it remembers the operands' nodes.
  - The constructor already takes all that a result has to remember. Loops and branches need only the comparison.
  - Build c = a * b, and ask whether `c.inputs[0] is a`. Then ask for the type of a < b.
mistakes:
  - id: wrong-record
    edits:
      - {replace: '"+", (self, other)', with: '"+", (self.data, other.data)'}
      - {replace: '"-", (self, other)', with: '"-", (self.data, other.data)'}
      - {replace: '"*", (self, other)', with: '"*", (self.data, other.data)'}
      - {replace: '"tanh", (self,)', with: '"tanh", (self.data,)'}
    says: Your results remember their operands' numbers, and not their nodes.
    try: A bare number does not know where it came from. How would a sweep get any further back from it?
  - id: wrong-record
    replace: '"-", (self, other)'
    with: '"-", (other, self)'
    says: Your subtraction records its operands from right to left.
    try: The backward rule will give one operand a minus sign. How will it know which?
  - id: wrong-record
    replace: '"-", (self, other)'
    with: '"+", (self, other)'
    says: Your subtraction is recorded as an addition.
    try: The backward pass will see only the code, never the arithmetic. Print the `.op` of each kind of result.
  - id: wrong-record
    replace: "self.inputs = inputs"
    with: "self.inputs = tuple(dict.fromkeys(inputs))"
    says: An operand that is used on both sides is recorded only once.
    try: In a * a, how many paths lead from a to the result? Check whether your operands pass through a set.
  - id: wrong-record
    replace: ', "tanh", (self,))'
    with: ', "tanh")'
    says: The result of your tanh has no operand, so the graph ends there.
    try: Print the `.inputs` of a.tanh(). Could a sweep find its way back to a?
  - id: wrong-branch
    replace: "return self.data < other.data"
    with: 'return Value(self.data < other.data, "<", (self, other))'
    says: Your comparison always counts as true.
    try: Python takes any object of your class for true, whatever it holds. Print the type of a < b.
  - id: wrong-branch
    replace: "self.data < other.data"
    with: "self.data <= other.data"
    says: Your comparison holds for equal numbers too.
    try: Compare two values that both hold 2. What would plain numbers say?
  - id: wrong-record
    replace: '"tanh", (self,)'
    with: '"tanh", (self)'
    says: The `.inputs` of your tanh is the operand itself, and not a tuple that holds it.
    try: Brackets alone make no tuple; a comma does. Ask Python for the types of (1) and (1,).
also_right:
  - file: frozen.py
  - file: subclasses.py
equivalent:
  - replace: "self.grad = 0.0"
    with: "self.grad = 1.0"
    because: This exercise has no gradients.
