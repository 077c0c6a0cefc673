right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, {"active": False}
      keep_rate = 1.0 - p
      survivors = rng.binomial(1, keep_rate, size=x.shape)
      out = x * survivors / keep_rate
      return out, {"active": True, "survivors": survivors, "keep_rate": keep_rate}


  def dropout_backward(dout, cache):
      if not cache["active"]:
          return dout
      dx = dout * cache["survivors"]
      dx = dx / cache["keep_rate"]
      return dx
wrong:
- about: Keeps elements with probability p.
  slips:
  - replace: rng.binomial(1, keep_rate,
    with: rng.binomial(1, p,
    at:
    - survivors = rng.binomial(1, p, size=x.shape)
    kinds:
    - wrong-mask
    - wrong-variable
    - wrong-forward
- about: Leaves the rescaling out of the backward pass.
  slips:
  - replace: |2
          dx = dx / cache["keep_rate"]
    with: ''
    at:
    - dx = dout * cache["survivors"]
    - return dx
    kinds:
    - wrong-scale
