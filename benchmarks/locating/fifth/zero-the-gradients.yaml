right: |
  class Descent:
      def __init__(self, params, rate):
          self.params = params
          self.rate = rate

      def clear(self):
          for p in self.params:
              p.grad = 0.0

      def move(self, scale=1.0):
          for p in self.params:
              p.data -= self.rate * scale * p.grad


  def train(params, loss, rate, steps):
      opt = Descent(params, rate)
      for step in range(steps):
          opt.clear()
          result = loss()
          result.backward()
          opt.move()


  def step_on_parts(params, losses, rate):
      optimiser = Descent(params, rate)
      optimiser.clear()
      for part in losses:
          part().backward()
      optimiser.move(1 / len(losses))
wrong:
- about: "Names the clearing method without calling it."
  slips:
  - replace: "opt.clear()"
    with: "opt.clear"
    at: ["opt.clear"]
    kinds: ["stale-gradient"]
- about: "Moves after each part rather than after all of them."
  slips:
  - replace: "    optimiser.move(1 /"
    with: "        optimiser.move(1 /"
    at: ["optimiser.move(1 / len(losses))"]
    kinds: ["early-update"]
