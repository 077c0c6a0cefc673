right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def sigmoid_prime(x):
      s = sigmoid(x)
      return s * (1 - s)


  def relu_backward(dout, x):
      dx = dout.copy()
      dx[x <= 0] = 0
      return dx


  def tanh_backward(dout, x):
      return dout / np.cosh(x) ** 2


  def sigmoid_backward(dout, x):
      return dout * sigmoid_prime(x)


  def silu_backward(dout, x):
      # product rule
      first = sigmoid(x)
      second = x * sigmoid_prime(x)
      return dout * (first + second)
wrong:
- about: "Without brackets, the incoming gradient multiplies only one term of the product rule."
  slips:
  - replace: "dout * (first + second)"
    with: "dout * first + second"
    at:
    - "return dout * first + second"
    kinds: [upstream-ignored, wrong-local-derivative]
- about: "Masks ReLU by the sign of the gradient, and forgets to square the cosh."
  slips:
  - replace: "dx[x <= 0]"
    with: "dx[dx <= 0]"
    at:
    - "dx[dx <= 0] = 0"
    kinds: [wrong-condition, wrong-variable]
  - replace: "np.cosh(x) ** 2"
    with: "np.cosh(x)"
    at:
    - "return dout / np.cosh(x)"
    kinds: [wrong-local-derivative]
