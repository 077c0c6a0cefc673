right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def relu_backward(dout, x):
      return np.where(x > 0, dout, 0.0)


  def tanh_backward(dout, x):
      sech = 1 / np.cosh(x)
      return dout * sech**2


  def sigmoid_backward(dout, x):
      out = sigmoid(x)
      local = out - out**2
      return dout * local


  def silu_backward(dout, x):
      gate = sigmoid(x)
      y = x * gate
      local = y + gate * (1 - y)
      return local * dout
wrong:
- about: Mixes up the gate and the output in SiLU's slope.
  slips:
  - replace: y + gate * (1 - y)
    with: y + gate * (1 - gate)
    at:
    - local = y + gate * (1 - gate)
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: ReLU passes on x instead of the gradient, and tanh's slope is not squared.
  slips:
  - replace: np.where(x > 0, dout, 0.0)
    with: np.where(x > 0, x, 0.0)
    at:
    - return np.where(x > 0, x, 0.0)
    kinds:
    - wrong-variable
    - upstream-ignored
  - replace: sech**2
    with: sech
    at:
    - return dout * sech
    kinds:
    - wrong-local-derivative
