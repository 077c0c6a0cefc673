right: |
  class Optimizer:
      # like in pytorch
      def __init__(self, params, lr):
          self.params = params
          self.lr = lr

      def zero_grad(self):
          for p in self.params:
              p.grad = 0.0

      def step(self):
          for p in self.params:
              p.data -= self.lr * p.grad


  def train(params, loss, rate, steps):
      opt = Optimizer(params, rate)
      for _ in range(steps):
          opt.zero_grad()
          loss().backward()
          opt.step()


  def step_on_parts(params, losses, rate):
      sgd = Optimizer(params, rate / len(losses))
      sgd.zero_grad()
      for part in losses:
          result = part()
          result.backward()
      sgd.step()
wrong:
- about: Names zero_grad without calling it.
  slips:
  - replace: opt.zero_grad()
    with: opt.zero_grad
    at:
    - opt.zero_grad
    kinds:
    - stale-gradient
- about: The step is indented into the loop over the parts.
  slips:
  - replace: '    sgd.step()'
    with: '        sgd.step()'
    at:
    - sgd.step()
    kinds:
    - early-update
