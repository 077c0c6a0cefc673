right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, None
      keep = rng.random(x.shape) >= p
      out = x * keep / (1 - p)
      return out, (keep, p)


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      keep, p = cache
      return dout * keep / (1 - p)
wrong:
- about: Keeps with probability p.
  slips:
  - replace: '>= p'
    with: < p
    at:
    - keep = rng.random(x.shape) < p
    kinds:
    - wrong-mask
    - wrong-condition
- about: Does not scale the gradient.
  slips:
  - replace: return dout * keep / (1 - p)
    with: return dout * keep
    at:
    - return dout * keep
    kinds:
    - wrong-scale
