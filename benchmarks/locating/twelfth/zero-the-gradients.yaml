right: |
  class Descent:
      def __init__(self, params, rate):
          self.params = params
          self.rate = rate

      def reset(self):
          for theta in self.params:
              theta.grad = 0.0

      def move(self, n_parts=1):
          for theta in self.params:
              theta.data -= self.rate * theta.grad / n_parts


  def train(params, loss, rate, steps):
      opt = Descent(params, rate)
      for it in range(steps):
          opt.reset()
          loss().backward()
          opt.move()


  def step_on_parts(params, losses, rate):
      solver = Descent(params, rate)
      solver.reset()
      for part in losses:
          part().backward()
      solver.move(len(losses))
wrong:
- about: An indented line takes a step after every part.
  slips:
  - replace: '    solver.move(len'
    with: '        solver.move(len'
    at:
    - solver.move(len(losses))
    kinds:
    - early-update
- about: Names reset without calling it, and divides by the number of parameters.
  slips:
  - replace: opt.reset()
    with: opt.reset
    at:
    - opt.reset
    kinds:
    - stale-gradient
  - replace: len(losses)
    with: len(params)
    at:
    - solver.move(len(params))
    kinds:
    - wrong-scale
    - wrong-variable
