right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def d_sigmoid(x):
      s = sigmoid(x)
      return s * (1 - s)


  def relu_backward(dout, x):
      grad = np.array(dout, dtype=float)
      grad[x <= 0] = 0
      return grad


  def tanh_backward(dout, x):
      sech2 = 1 / np.cosh(x) ** 2
      return sech2 * dout


  def sigmoid_backward(dout, x):
      return dout * d_sigmoid(x)


  def silu_backward(dout, x):
      first = sigmoid(x)
      second = x * d_sigmoid(x)
      return dout * (first + second)
wrong:
- about: Loses the brackets.
  slips:
  - replace: dout * (first + second)
    with: dout * first + second
    at:
    - return dout * first + second
    kinds:
    - upstream-ignored
    - wrong-local-derivative
- about: Masks on the gradient's sign, and forgets the square of cosh.
  slips:
  - replace: grad[x <= 0]
    with: grad[grad <= 0]
    at:
    - grad[grad <= 0] = 0
    kinds:
    - wrong-condition
    - wrong-variable
  - replace: np.cosh(x) ** 2
    with: np.cosh(x)
    at:
    - sech2 = 1 / np.cosh(x)
    kinds:
    - wrong-local-derivative
