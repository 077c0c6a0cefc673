right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def dsigmoid(x):
      s = sigmoid(x)
      return s * (1 - s)


  def relu_backward(dout, x):
      dx = np.array(dout, dtype=float)
      dx[x <= 0] = 0
      return dx


  def tanh_backward(dout, x):
      sech = 1 / np.cosh(x)
      return dout * sech ** 2


  def sigmoid_backward(dout, x):
      return dout * dsigmoid(x)


  def silu_backward(dout, x):
      local = sigmoid(x) + x * dsigmoid(x)
      return local * dout
wrong:
- about: "The helper treats its input as already squashed."
  slips:
  - replace: "s = sigmoid(x)"
    with: "s = x"
    at: ["s = x", "return s * (1 - s)"]
    kinds: ["wrong-variable", "wrong-local-derivative", "activation-skipped"]
- about: "Masks ReLU by the gradient's sign, and forgets half the product rule in SiLU."
  slips:
  - replace: "dx[x <= 0]"
    with: "dx[dx <= 0]"
    at: ["dx[dx <= 0] = 0"]
    kinds: ["wrong-condition", "wrong-variable"]
  - replace: "sigmoid(x) + x * dsigmoid(x)"
    with: "x * dsigmoid(x)"
    at: ["local = x * dsigmoid(x)"]
    kinds: ["missing-term", "wrong-local-derivative"]
