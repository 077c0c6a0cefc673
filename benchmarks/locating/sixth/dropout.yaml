right: |
  import numpy as np


  class Mask:
      def __init__(self, shape, p, rng):
          self.keep = rng.random(shape) >= p
          self.scale = 1.0 / (1.0 - p)

      def apply(self, arr):
          return np.where(self.keep, arr * self.scale, 0.0)


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, None
      m = Mask(x.shape, p, rng)
      y = m.apply(x)
      return y, {"mask": m, "y": y}


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      alive = cache["mask"].keep
      dx = dout * alive
      dx = dx * cache["mask"].scale
      return dx
wrong:
- about: Keeps with probability p.
  slips:
  - replace: '>= p'
    with: < p
    at:
    - self.keep = rng.random(shape) < p
    kinds:
    - wrong-mask
    - wrong-condition
    - wrong-forward
- about: Recovers the mask from the output.
  slips:
  - replace: cache["mask"].keep
    with: cache["y"] != 0
    at:
    - alive = cache["y"] != 0
    kinds:
    - mask-not-kept
    - wrong-condition
    - wrong-variable
