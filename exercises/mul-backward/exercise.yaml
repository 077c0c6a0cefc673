title: The backward rule of a product
kind: engine
solution: ../../reference/scalar.py
answer: Value
points: {add: 0, mul: 3, backward: 1}
hints:
  - If z = x·y and x grows by 0.001 while y stays still, by how much does z grow?
  - The rule for `+` has a local derivative of 1, so you see only its other factor. Yours needs both.
  - Try L = (a*b)*c at a = 2, b = 3, c = 5 on paper. What has arrived at the node a*b when its rule runs?
mistakes:
  - id: swapped-operands
    replace: "(dz * y.data, dz * x.data)"
    with: "(dz * x.data, dz * y.data)"
    try: In 2 * 3, raise the 2 by a little. Is the product's change 2 or 3 times as large?
  - id: upstream-ignored
    replace: "(dz * y.data, dz * x.data)"
    with: "(y.data, x.data)"
    try: The product is not always the last step. Find where your rule learns how much L cares about it.
  - id: missing-gradient
    replace: "(dz * y.data, dz * x.data)"
    with: "(dz * y.data, 0.0)"
    try: A product has two operands. Count how many your rule writes to.
  - id: wrong-local-derivative
    replace: "(dz * y.data, dz * x.data)"
    with: "(dz + y.data, dz + x.data)"
    try: If L moves 5 times as fast as z, and z 3 times as fast as a, how fast does L move with a?
  - id: overwritten-gradient
    file: starter.py
    replace: "raise NotImplementedError"
    with: "self.grad, other.grad = other.data * out.grad, self.data * out.grad"
    try: Compare your rule with the one for `+`, sign by sign. What becomes of a share that arrived earlier?
also_right:
  - file: starter.py
    replace: "raise NotImplementedError"
    with: "for mine, theirs in ((self, other), (other, self)):\n                mine.grad += out.grad * theirs.data"
  - file: ../../reference/opcodes.py
  - {replace: "(dz * y.data, dz * x.data)", with: "tuple(dz * v.data for v in (y, x))"}
  - file: ../own-engine/closures.py
equivalent:
  - replace: "node.grad += grads[node]"
    with: "node.grad = grads[node]"
    because: They differ only on a second backward(), which this exercise leaves to the student.
