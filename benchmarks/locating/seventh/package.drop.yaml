right: |
  import numpy as np


  def make_mask(shape, keep):
      return np.random.binomial(1, keep, size=shape)


  def dropout_forward(x, settings):
      keep = settings["keep"]
      if settings["mode"] == "test":
          return x, (settings, None)
      mask = make_mask(x.shape, keep)
      return x * mask / keep, (settings, mask)


  def dropout_backward(dout, cache):
      settings, mask = cache
      if settings["mode"] == "test":
          return dout
      dx = dout * mask / settings["keep"]
      return dx
wrong:
- about: "Draws a new mask in the backward pass."
  slips:
  - replace: "dx = dout * mask /"
    with: "dx = dout * make_mask(dout.shape, settings[\"keep\"]) /"
    at:
    - "dx = dout * make_mask(dout.shape, settings[\"keep\"]) / settings[\"keep\"]"
    kinds: [mask-not-kept]
