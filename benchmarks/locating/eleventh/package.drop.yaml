right: |
  import numpy as np


  def roll_dice(shape, keep):
      return np.random.uniform(size=shape) < keep


  def dropout_forward(x, settings):
      if settings["mode"] != "train":
          return x, None
      keep = settings["keep"]
      lucky = roll_dice(x.shape, keep)
      return x * lucky / keep, (lucky, keep)


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      lucky, keep = cache
      return dout * lucky / keep
wrong:
- about: Draws a new mask in the backward pass.
  slips:
  - replace: return dout * lucky / keep
    with: return dout * roll_dice(dout.shape, keep) / keep
    at:
    - return dout * roll_dice(dout.shape, keep) / keep
    kinds:
    - mask-not-kept
