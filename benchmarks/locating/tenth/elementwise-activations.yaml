right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def sigmoid_prime(x):
      return sigmoid(x) * (1 - sigmoid(x))

  # %%
  def relu_backward(dout, x):
      dx = np.array(dout, dtype=float)
      dx[x < 0] = 0
      return dx

  # %%
  def tanh_backward(dout, x):
      sech = 1 / np.cosh(x)
      return dout * sech ** 2

  # %%
  def sigmoid_backward(dout, x):
      return sigmoid_prime(x) * dout

  # %%
  def silu_backward(dout, x):
      # product rule
      first = sigmoid(x)
      second = x * sigmoid_prime(x)
      return dout * (first + second)
wrong:
- about: Leaves out the brackets, so one term of the product rule misses dout.
  slips:
  - replace: dout * (first + second)
    with: dout * first + second
    at:
    - return dout * first + second
    kinds:
    - upstream-ignored
    - wrong-local-derivative
- about: Masks ReLU by the sign of the gradient, and does not square the sech.
  slips:
  - replace: dx[x < 0]
    with: dx[dx < 0]
    at:
    - dx[dx < 0] = 0
    kinds:
    - wrong-condition
    - wrong-variable
  - replace: dout * sech ** 2
    with: dout * sech
    at:
    - return dout * sech
    kinds:
    - wrong-local-derivative
