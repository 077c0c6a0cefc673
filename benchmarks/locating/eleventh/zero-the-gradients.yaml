right: |
  class Optimizer:
      def __init__(self, params, lr):
          self._params = params
          self._lr = lr

      def zero_grad(self):
          for p in self._params:
              p.grad = 0.0

      def step(self, scale=1.0):
          for p in self._params:
              p.data -= self._lr * scale * p.grad


  def train(params, loss, rate, steps):
      opt = Optimizer(params, rate)
      for _ in range(steps):
          opt.zero_grad()
          loss().backward()
          opt.step()


  def step_on_parts(params, losses, rate):
      sgd = Optimizer(params, rate)
      sgd.zero_grad()
      for micro_batch in losses:
          micro_batch().backward()
      sgd.step(scale=1 / len(losses))
wrong:
- about: Clears after the step, so the first step uses the gradients that arrived.
  slips:
  - replace: |2
              opt.zero_grad()
              loss().backward()
              opt.step()
    with: |2
              loss().backward()
              opt.step()
              opt.zero_grad()
    at:
    - loss().backward()
    - opt.zero_grad()
    kinds:
    - stale-gradient
- about: The step is indented into the loop over parts.
  slips:
  - replace: '    sgd.step(scale'
    with: '        sgd.step(scale'
    at:
    - sgd.step(scale=1 / len(losses))
    kinds:
    - early-update
    - stale-gradient
