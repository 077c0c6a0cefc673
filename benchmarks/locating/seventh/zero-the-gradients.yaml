right: |
  class Optimizer:
      # like torch.optim.SGD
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
          L = loss()
          L.backward()
          opt.step()


  def step_on_parts(params, losses, rate):
      sgd = Optimizer(params, rate / len(losses))
      sgd.zero_grad()
      for part in losses:
          part().backward()
      sgd.step()
wrong:
- about: "Steps inside the loop over the parts."
  slips:
  - replace: "    sgd.step()"
    with: "        sgd.step()"
    at:
    - "sgd.step()"
    kinds: [early-update]
- about: "Names zero_grad in training without calling it, and steps on the sum of the parts."
  slips:
  - replace: "opt.zero_grad()"
    with: "opt.zero_grad"
    at:
    - "opt.zero_grad"
    kinds: [stale-gradient]
  - replace: "rate / len(losses)"
    with: "rate"
    at:
    - "sgd = Optimizer(params, rate)"
    - "part().backward()"
    - "sgd.step()"
    kinds: [wrong-scale]
