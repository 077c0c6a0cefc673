right: |
  import numpy as np


  def affine_forward(x, w, b):
      return np.dot(x, w) + b, (x, w, b)


  def affine_backward(dout, cache):
      x, w, _ = cache
      return np.dot(dout, w.T), np.dot(x.T, dout), np.sum(dout, 0)


  def dropout_forward(x, settings):
      keep = settings["keep"]
      mask = None
      out = x
      if settings["mode"] == "train":
          mask = np.random.binomial(1, keep, size=x.shape)
          out = x * mask / keep
      return out, (settings, mask)


  def dropout_backward(dout, cache):
      settings, mask = cache
      if settings["mode"] != "train":
          return dout
      passed = dout * mask
      return passed / settings["keep"]
wrong:
- about: Draws a new mask in the backward pass.
  slips:
  - replace: passed = dout * mask
    with: passed = dout * np.random.binomial(1, settings["keep"], size=dout.shape)
    at:
    - passed = dout * np.random.binomial(1, settings["keep"], size=dout.shape)
    kinds:
    - mask-not-kept
