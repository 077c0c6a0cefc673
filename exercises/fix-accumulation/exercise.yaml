title: A value used twice
kind: engine
solution: ../../reference/scalar.py
answer: Value
points: {add: 0, mul: 2, pow: 1, tanh: 1, relu: 1, backward: 1}  # the other starters show a right `+`
hints:
  - When two paths lead from a value to L, what does the chain rule do with their two contributions?
  - Read every line that writes to a `.grad`. What happens to whatever was there before?
  - For each operation f, run L = f(a) + a and print `a.grad` before and after f's rule.
mistakes:
  - id: overwritten-gradient
    file: starter.py
    try: Run this case, and print its gradients after each rule. Where has the first share gone?
  - id: overwritten-gradient
    replace: "grads.get(source, 0.0) + share"
    with: "share"
    try: Print the gradient each time that a share arrives, and watch what becomes of the first when the second comes.
  - id: overwritten-gradient
    file: starter.py
    edits:
      - {replace: "other.grad = out.grad", with: "other.grad += out.grad"}
      - {replace: "self.grad = other.data", with: "self.grad += other.data"}
      - {replace: "other.grad = self.data", with: "other.grad += self.data"}
      - {replace: "self.grad = n *", with: "self.grad += n *"}
      - {replace: "self.grad = out.grad -", with: "self.grad += out.grad -"}
    try: A unit that is off has no share to add. Is adding nothing the same as what your rule does then?
  - id: upstream-ignored
    replace: "(dz * (1 - z * z),)"
    with: "(1 - z * z,)"
    try: Compare your rule for tanh with the starter's. Has it lost a factor in the repair?
  - id: activation-skipped
    replace: "(dz if self.data > 0 else 0.0,)"
    with: "(dz,)"
    try: Nudge a negative input of relu. Does the output move at all?
  - id: wrong-order
    file: ../own-engine/closures.py
    replace: "for node in reversed(order):"
    with: "for node in order:"
    try: Print the nodes as their rules run. Which node's gradient is the only one known at the start?
also_right:
  - {replace: "grads.get(source, 0.0) + share", with: "sum([share, grads.get(source, 0)])"}
  - file: ../own-engine/closures.py
  - file: ../own-engine/tape.py
equivalent:
  - replace: "node.grad += grads[node]"
    with: "node.grad = grads[node]"
    because: They differ only on a second backward(), which this exercise leaves to the student.
