right: |
  import numpy as np


  def relu_forward(x):
      positive = x > 0
      out = np.where(positive, x, 0.0)
      return out, positive


  def relu_backward(dout, cache):
      positive = cache
      dx = np.zeros_like(dout)
      dx[positive] = dout[positive]
      return dx
wrong:
- about: Returns the ReLU's slope without the incoming gradient.
  slips:
  - replace: = dout[positive]
    with: = 1
    at:
    - dx[positive] = 1
    kinds:
    - upstream-ignored
