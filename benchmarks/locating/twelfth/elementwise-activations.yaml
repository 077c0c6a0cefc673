right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def logistic_growth(x):
      # same as dN/dt = N(1 - N) from population dynamics
      N = sigmoid(x)
      return N * (1 - N)


  def relu_backward(dout, x):
      dx = np.array(dout, dtype=float)
      dx[x <= 0] = 0
      return dx


  def tanh_backward(dout, x):
      return dout / np.cosh(x) ** 2


  def sigmoid_backward(dout, x):
      return dout * logistic_growth(x)


  def silu_backward(dout, x):
      first = sigmoid(x)
      second = x * logistic_growth(x)
      return dout * (first + second)
wrong:
- about: Without brackets, dout multiplies only one term of the product rule.
  slips:
  - replace: dout * (first + second)
    with: dout * first + second
    at:
    - return dout * first + second
    kinds:
    - upstream-ignored
    - wrong-local-derivative
- about: Masks on the gradient's sign, and forgets the square in sech squared.
  slips:
  - replace: dx[x <= 0]
    with: dx[dx <= 0]
    at:
    - dx[dx <= 0] = 0
    kinds:
    - wrong-condition
    - wrong-variable
  - replace: np.cosh(x) ** 2
    with: np.cosh(x)
    at:
    - return dout / np.cosh(x)
    kinds:
    - wrong-local-derivative
