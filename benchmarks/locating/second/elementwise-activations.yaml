right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def dsigmoid(x):
      e = np.exp(-np.abs(x))
      return e / (1 + e) ** 2


  def relu_backward(dout, x):
      grad = np.array(dout, dtype=float)
      grad[x <= 0] = 0
      return grad


  def tanh_backward(dout, x):
      t = np.tanh(x)
      slope = 1 - t * t
      return slope * dout


  def sigmoid_backward(dout, x):
      return dsigmoid(x) * dout


  def silu_backward(dout, x):
      through_x = dout * sigmoid(x)
      through_gate = sigmoid_backward(dout * x, x)
      return through_x + through_gate
wrong:
- about: Zeroes where the gradient is negative, not the input.
  slips:
  - replace: grad[x <= 0]
    with: grad[grad <= 0]
    at:
    - grad[grad <= 0] = 0
    kinds:
    - wrong-condition
    - wrong-variable
    - wrong-local-derivative
- about: The direct path of SiLU lacks the incoming gradient.
  slips:
  - replace: through_x = dout * sigmoid(x)
    with: through_x = sigmoid(x)
    at:
    - through_x = sigmoid(x)
    kinds:
    - upstream-ignored
