right: |
  import numpy as np


  def dropout_forward(x, settings):
      p = settings["keep"]
      training = settings["mode"] == "train"
      kept = None
      out = x
      if training:
          kept = np.random.rand(*x.shape) < p
          out = np.where(kept, x / p, 0.0)
      return out, (training, kept, p)


  def dropout_backward(dout, cache):
      training, kept, p = cache
      dx = dout
      if training:
          dx = dout * kept / p
      return dx
wrong:
- about: Does not rescale on the way back.
  slips:
  - replace: dout * kept / p
    with: dout * kept
    at:
    - dx = dout * kept
    kinds:
    - wrong-scale
