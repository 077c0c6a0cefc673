title: A value used twice
kind: engine
solution: ../../reference/scalar.py
answer: Value
points: {add: 1, mul: 1, pow: 1, tanh: 1, relu: 1, backward: 1}
hints:
  - When two paths lead from a value to L, what does the chain rule do with their two contributions?
  - Read every line that writes to a `.grad`. What happens to whatever was there before?
  - For each operation f, run L = f(a) + a and print `a.grad` before and after f's rule.
mistakes:
  - id: overwritten-gradient
    file: starter.py
  - id: overwritten-gradient
    replace: "grads.get(source, 0.0) + share"
    with: "share"
    try: Print the gradient each time that a share arrives, and watch what becomes of the first when the second comes.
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
