right: |
  import numpy as np


  def dropout_forward(x, settings):
      keep = settings["keep"]
      if settings["mode"] == "train":
          mask = (np.random.rand(*x.shape) < keep) / keep
          return x * mask, mask
      return x, None


  def dropout_backward(dout, cache):
      mask = cache
      if mask is None:
          return dout
      return dout * mask
wrong:
- about: Treats keep as the chance of dropping when drawing the mask.
  slips:
  - replace: < keep
    with: '> keep'
    at:
    - mask = (np.random.rand(*x.shape) > keep) / keep
    kinds:
    - wrong-mask
    - wrong-condition
