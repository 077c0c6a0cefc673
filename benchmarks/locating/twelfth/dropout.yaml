right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, None
      survival = 1 - p
      alive = rng.binomial(1, survival, size=x.shape)
      out = x * alive / survival
      return out, {"alive": alive, "survival": survival}


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      passed = dout * cache["alive"]
      return passed / cache["survival"]
wrong:
- about: Keeps elements with probability p.
  slips:
  - replace: binomial(1, survival,
    with: binomial(1, p,
    at:
    - alive = rng.binomial(1, p, size=x.shape)
    kinds:
    - wrong-mask
    - wrong-variable
- about: Rebuilds the mask from the output, so a surviving zero counts as dropped.
  slips:
  - replace: '{"alive": alive,'
    with: '{"alive": out != 0,'
    at:
    - 'return out, {"alive": out != 0, "survival": survival}'
    kinds:
    - mask-not-kept
    - wrong-condition
