right: |
  import numpy as np


  class Mask:
      def __init__(self, shape, p, rng):
          self.dropped = rng.uniform(size=shape) < p
          self.boost = 1.0 / (1.0 - p)

      def apply(self, a):
          return np.where(self.dropped, 0.0, a * self.boost)


  def dropout_forward(x, p, training, rng):
      m = Mask(x.shape, p if training else 0.0, rng)
      return m.apply(x), m


  def dropout_backward(dout, cache):
      dx = cache.apply(dout)
      return dx
wrong:
- about: Stores the mask on the class, so a later call overwrites it.
  slips:
  - replace: self.dropped = rng
    with: Mask.dropped = rng
    at:
    - Mask.dropped = rng.uniform(size=shape) < p
    kinds:
    - mask-not-kept
- about: Scales by 1 + p, and drops after training too.
  slips:
  - replace: 1.0 / (1.0 - p)
    with: 1.0 + p
    at:
    - self.boost = 1.0 + p
    kinds:
    - wrong-scale
    - wrong-forward
  - replace: p if training else 0.0
    with: p
    at:
    - m = Mask(x.shape, p, rng)
    kinds:
    - randomness-left-on
    - wrong-forward
    - wrong-condition
