right: |
  import numpy as np

  # %%
  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def sigmoid_prime(x):
      s = sigmoid(x)
      return s * (1 - s)


  def sech(x):
      return 1 / np.cosh(x)

  # %%
  def relu_backward(dout, x):
      return dout * np.heaviside(x, 0)


  def tanh_backward(dout, x):
      return dout * sech(x) ** 2


  def sigmoid_backward(dout, x):
      return dout * sigmoid_prime(x)


  def silu_backward(dout, x):
      # (uv)' = u'v + uv'
      first = sigmoid(x)
      second = x * sigmoid_prime(x)
      return dout * (first + second)
wrong:
- about: "Leaves out the brackets, so dout multiplies only one term."
  slips:
  - replace: "dout * (first + second)"
    with: "dout * first + second"
    at:
    - "return dout * first + second"
    kinds: [upstream-ignored, wrong-local-derivative]
- about: "Gates the ReLU on dout, and forgets to square the sech."
  slips:
  - replace: "np.heaviside(x, 0)"
    with: "np.heaviside(dout, 0)"
    at:
    - "return dout * np.heaviside(dout, 0)"
    kinds: [wrong-variable, wrong-condition]
  - replace: "sech(x) ** 2"
    with: "sech(x)"
    at:
    - "return dout * sech(x)"
    kinds: [wrong-local-derivative]
