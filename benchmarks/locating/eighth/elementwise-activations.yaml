right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def dsigmoid(x):
      s = sigmoid(x)
      return s * (1 - s)

  # %%
  def relu_backward(dout, x):
      dx = dout.copy()
      dx[x <= 0] = 0
      return dx

  # %%
  def tanh_backward(dout, x):
      sech = 1 / np.cosh(x)
      return dout * sech ** 2

  # %%
  def sigmoid_backward(dout, x):
      return dout * dsigmoid(x)

  # %%
  def silu_backward(dout, x):
      # product rule
      first = sigmoid(x)
      second = x * dsigmoid(x)
      return dout * (first + second)
wrong:
- about: Missing brackets leave one term of the product rule without the incoming gradient.
  slips:
  - replace: dout * (first + second)
    with: dout * first + second
    at:
    - return dout * first + second
    kinds:
    - upstream-ignored
    - wrong-local-derivative
- about: Masks the ReLU by the gradient's sign, and treats the sigmoid's input as its output.
  slips:
  - replace: dx[x <= 0] = 0
    with: dx[dx <= 0] = 0
    at:
    - dx[dx <= 0] = 0
    kinds:
    - wrong-variable
    - wrong-condition
  - replace: return s * (1 - s)
    with: return x * (1 - x)
    at:
    - return x * (1 - x)
    kinds:
    - wrong-variable
    - wrong-local-derivative
