right: |
  class Optimizer:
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
          part().backward()
      sgd.step()
wrong:
- about: "Steps after each part instead of once at the end."
  slips:
  - replace: "    sgd.step()"
    with: "        sgd.step()"
    at:
    - "sgd.step()"
    kinds: [early-update]
- about: "Clears the gradients only once before training, and steps on the sum of the parts."
  slips:
  - replace: "for _ in range(steps):\n        opt.zero_grad()"
    with: "opt.zero_grad()\n    for _ in range(steps):"
    at:
    - "opt.zero_grad()"
    - "for _ in range(steps):"
    - "loss().backward()"
    kinds: [stale-gradient]
  - replace: "rate / len(losses)"
    with: "rate"
    at:
    - "sgd = Optimizer(params, rate)"
    kinds: [wrong-scale]
