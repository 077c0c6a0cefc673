right: |
  from optim import SGD


  def train(params, loss, rate, steps):
      opt = SGD(params, rate)
      for _ in range(steps):
          opt.zero_grad()
          result = loss()
          result.backward()
          opt.step()


  def step_on_parts(params, losses, rate):
      optimiser = SGD(params, rate)
      optimiser.zero_grad()
      for part in losses:
          part().backward()
      optimiser.step(scale=1 / len(losses))
others:
  optim.py: |
    class SGD:
        def __init__(self, params, lr):
            self.params = list(params)
            self.lr = lr

        def zero_grad(self):
            for p in self.params:
                p.grad = 0.0

        def step(self, scale=1.0):
            for p in self.params:
                p.data -= self.lr * scale * p.grad
wrong:
- about: Clears between the parts.
  slips:
  - replace: "    optimiser.zero_grad()\n    for part in losses:\n"
    with: "    for part in losses:\n        optimiser.zero_grad()\n"
    at:
    - optimiser.zero_grad()
    kinds:
    - overwritten-gradient
    - missing-term
- about: Names zero_grad without calling it, and never uses the scale.
  slips:
  - replace: opt.zero_grad()
    with: opt.zero_grad
    at:
    - opt.zero_grad
    kinds:
    - stale-gradient
  - replace: self.lr * scale * p.grad
    with: self.lr * p.grad
    at:
    - p.data -= self.lr * p.grad
    kinds:
    - wrong-scale
