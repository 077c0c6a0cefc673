right: |
  import numpy as np


  def dropout_forward(x, settings):
      keep = settings["keep"]
      if settings["mode"] == "test":
          return x, (None, keep)
      mask = np.random.binomial(1, keep, size=x.shape)
      return x * mask / keep, (mask, keep)


  def dropout_backward(dout, cache):
      mask, keep = cache
      if mask is None:
          return dout
      return dout * mask / keep
wrong:
- about: Draws a new mask in the backward pass.
  slips:
  - replace: return dout * mask / keep
    with: return dout * np.random.binomial(1, keep, size=dout.shape) / keep
    at:
    - return dout * np.random.binomial(1, keep, size=dout.shape) / keep
    kinds:
    - mask-not-kept
