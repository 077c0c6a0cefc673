right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def sigmoid_slope(x):
      s = sigmoid(x)
      return s * (1 - s)


  def relu_backward(dout, x):
      passed = np.array(dout, dtype=float)
      passed[x < 0] = 0
      return passed


  def tanh_backward(dout, x):
      sech = 1 / np.cosh(x)
      return dout * sech ** 2


  def sigmoid_backward(dout, x):
      return dout * sigmoid_slope(x)


  def silu_backward(dout, x):
      # product rule: u'v + uv'
      first_bit = sigmoid(x)
      second_bit = x * sigmoid_slope(x)
      return dout * (first_bit + second_bit)
wrong:
- about: Missing brackets leave one term of SiLU's slope without dout.
  slips:
  - replace: dout * (first_bit + second_bit)
    with: dout * first_bit + second_bit
    at:
    - return dout * first_bit + second_bit
    kinds:
    - upstream-ignored
- about: Masks ReLU on the gradient's sign, and does not square sech.
  slips:
  - replace: passed[x < 0]
    with: passed[dout < 0]
    at:
    - passed[dout < 0] = 0
    kinds:
    - wrong-condition
    - wrong-variable
  - replace: sech ** 2
    with: sech
    at:
    - return dout * sech
    kinds:
    - wrong-local-derivative
