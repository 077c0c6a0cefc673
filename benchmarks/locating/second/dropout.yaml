right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if training:
          mask = rng.binomial(1, 1 - p, size=x.shape)
          factor = mask / (1 - p)
      else:
          factor = np.ones(x.shape)
      out = x * factor
      cache = {"factor": factor}
      return out, cache


  def dropout_backward(dout, cache):
      return cache["factor"] * dout
wrong:
- about: Also scales at test time, as in the original paper.
  slips:
  - replace: np.ones(x.shape)
    with: np.ones(x.shape) * (1 - p)
    at:
    - factor = np.ones(x.shape) * (1 - p)
    kinds:
    - wrong-forward
    - wrong-scale
- about: Draws one mask for all the rows.
  slips:
  - replace: size=x.shape)
    with: size=x.shape[-1:])
    at:
    - mask = rng.binomial(1, 1 - p, size=x.shape[-1:])
    kinds:
    - wrong-mask
