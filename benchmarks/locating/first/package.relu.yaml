right: |
  import numpy as np


  def relu_forward(x):
      out = np.maximum(0, x)
      return out, x


  def relu_backward(dout, cache):
      x = cache
      dx = dout * (x > 0)
      return dx
wrong:
- about: Masks by the sign of the incoming gradient.
  slips:
  - replace: (x > 0)
    with: (dout > 0)
    at:
    - dx = dout * (dout > 0)
    kinds:
    - wrong-variable
    - wrong-condition
    - wrong-local-derivative
