right: |
  import numpy as np


  def draw_mask(shape, keep):
      return np.random.random(shape) < keep


  def dropout_forward(x, settings):
      if settings["mode"] != "train":
          return x, (np.ones(x.shape), 1.0)
      keep = settings["keep"]
      alive = draw_mask(x.shape, keep)
      return x * alive / keep, (alive, keep)


  def dropout_backward(dout, cache):
      alive, keep = cache
      passed = dout * alive
      return passed / keep
wrong:
- about: Draws a new mask on the way back.
  slips:
  - replace: dout * alive
    with: dout * draw_mask(dout.shape, keep)
    at:
    - passed = dout * draw_mask(dout.shape, keep)
    kinds:
    - mask-not-kept
