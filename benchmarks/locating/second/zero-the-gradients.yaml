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
      sgd = SGD(params, rate / len(losses))
      sgd.zero_grad()
      for fn in losses:
          fn().backward()
      sgd.step()
others:
  optim.py: |
    class SGD:
        def __init__(self, params, lr):
            self.params = params
            self.lr = lr

        def zero_grad(self):
            for p in self.params:
                p.grad = 0.0

        def step(self):
            for p in self.params:
                p.data = p.data - self.lr * p.grad
wrong:
- about: Clears before each part, so that only the last counts.
  slips:
  - replace: |2
          sgd.zero_grad()
          for fn in losses:
    with: |2
          for fn in losses:
              sgd.zero_grad()
    at:
    - sgd.zero_grad()
    kinds:
    - overwritten-gradient
    - missing-term
- about: The optimiser climbs.
  slips:
  - replace: p.data - self.lr
    with: p.data + self.lr
    at:
    - p.data = p.data + self.lr * p.grad
    kinds:
    - wrong-sign
