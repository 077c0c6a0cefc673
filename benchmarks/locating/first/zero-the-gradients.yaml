right: |
  def train(params, loss, rate, steps):
      for step in range(steps):
          for p in params:
              p.grad = 0.0
          loss().backward()
          for p in params:
              p.data -= rate * p.grad


  def step_on_parts(params, losses, rate):
      for w in params:
          w.grad = 0.0
      for part in losses:
          part().backward()
      for w in params:
          w.data -= rate * w.grad / len(losses)
wrong:
- about: Clears once, before the loop.
  slips:
  - replace: |2
          for step in range(steps):
              for p in params:
                  p.grad = 0.0
    with: |2
          for p in params:
              p.grad = 0.0
          for step in range(steps):
    at:
    - p.grad = 0.0
    - 'for step in range(steps):'
    - loss().backward()
    kinds:
    - stale-gradient
- about: One step too few; steps on the sum of the parts.
  slips:
  - replace: range(steps)
    with: range(1, steps)
    at:
    - 'for step in range(1, steps):'
    kinds:
    - wrong-index
  - replace: w.grad / len(losses)
    with: w.grad
    at:
    - w.data -= rate * w.grad
    kinds:
    - wrong-scale
