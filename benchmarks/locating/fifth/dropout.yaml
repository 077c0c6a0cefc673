right: |
  import numpy as np


  class Gate:
      """Remembers which units survived one forward pass."""

      def __init__(self, shape, p, rng):
          self.alive = rng.random(shape) >= p
          self.boost = 1.0 / (1.0 - p)

      def apply(self, values):
          return values * self.alive * self.boost


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, None
      gate = Gate(x.shape, p, rng)
      return gate.apply(x), gate


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      dx = cache.apply(dout)
      return dx
wrong:
- about: "Keeps with probability p instead of dropping."
  slips:
  - replace: ">= p"
    with: "< p"
    at: ["self.alive = rng.random(shape) < p"]
    kinds: ["wrong-mask", "wrong-condition"]
- about: "Masks the gradient but does not scale it."
  slips:
  - replace: "cache.apply(dout)"
    with: "dout * cache.alive"
    at: ["dx = dout * cache.alive"]
    kinds: ["wrong-scale"]
