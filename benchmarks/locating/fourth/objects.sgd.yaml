right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          for p, g in zip(self.params, grads):
              full = g + self.decay * p
              p -= self.rate * full
wrong:
  - about: "Rebinds the loop variable, so nothing moves."
    slips:
      - replace: "p -= self.rate * full"
        with: "p = p - self.rate * full"
        at: ["p = p - self.rate * full"]
        kinds: ["other"]
