right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def relu_backward(dout, x):
      return dout * (x > 0)


  def tanh_backward(dout, x):
      return dout * (1 - np.tanh(x) ** 2)


  def sigmoid_backward(dout, x):
      s = sigmoid(x)
      return dout * s * (1 - s)


  def silu_backward(dout, x):
      s = sigmoid(x)
      return dout * (s + x * s * (1 - s))
wrong:
- about: Treats the input of tanh as if it were its output.
  slips:
  - replace: (1 - np.tanh(x) ** 2)
    with: (1 - x ** 2)
    at:
    - return dout * (1 - x ** 2)
    kinds:
    - wrong-local-derivative
    - wrong-variable
- about: Keeps only one half of the product rule in SiLU.
  slips:
  - replace: dout * (s + x * s * (1 - s))
    with: dout * x * s * (1 - s)
    at:
    - return dout * x * s * (1 - s)
    kinds:
    - missing-term
    - wrong-local-derivative
