right: |
  import numpy as np


  def relu_forward(x):
      dead = x <= 0
      y = x.copy()
      y[dead] = 0
      return y, dead


  def relu_backward(dout, dead):
      grad = np.array(dout)
      grad[dead] = 0
      return grad
wrong:
- about: Zeroes the gradient of the live units.
  slips:
  - replace: grad[dead]
    with: grad[~dead]
    at:
    - grad[~dead] = 0
    kinds:
    - wrong-condition
    - wrong-local-derivative
