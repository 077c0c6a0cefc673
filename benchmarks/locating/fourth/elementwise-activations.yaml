right: |
  import numpy as np


  def sigmoid(x):
      return 1 / (1 + np.exp(-x))


  def dsigmoid(x):
      s = sigmoid(x)
      return s - s**2


  def relu_backward(dout, x):
      dx = np.array(dout, dtype=float)
      dx[x <= 0] = 0
      return dx


  def tanh_backward(dout, x):
      y = np.tanh(x)
      return dout * (1 - y) * (1 + y)


  def sigmoid_backward(dout, x):
      return dout * dsigmoid(x)


  def silu_backward(dout, x):
      direct = sigmoid(x)
      via_gate = x * dsigmoid(x)
      return dout * (direct + via_gate)
wrong:
  - about: "Masks by the sign of the gradient, and takes the slope of tanh from its input."
    slips:
      - replace: "y = np.tanh(x)"
        with: "y = x"
        at: ["y = x", "return dout * (1 - y) * (1 + y)"]
        kinds: ["wrong-local-derivative", "wrong-variable"]
      - replace: "dx[x <= 0] = 0"
        with: "dx[dx <= 0] = 0"
        at: ["dx[dx <= 0] = 0"]
        kinds: ["wrong-variable", "wrong-condition", "wrong-local-derivative"]
  - about: "Multiplies only one term of the SiLU by dout."
    slips:
      - replace: "return dout * (direct + via_gate)"
        with: "return dout * direct + via_gate"
        at: ["return dout * direct + via_gate"]
        kinds: ["upstream-ignored", "wrong-local-derivative"]
