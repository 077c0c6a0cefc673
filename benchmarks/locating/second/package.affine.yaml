right: |
  import numpy as np


  def affine_forward(x, w, b):
      return np.dot(x.reshape(len(x), -1), w) + b, {"x": x, "w": w, "b": b}


  def affine_backward(dout, cache):
      inputs = cache["x"].reshape(len(dout), -1)
      grad_w = np.zeros(cache["w"].shape)
      grad_b = np.zeros(cache["b"].shape)
      for i in range(len(dout)):
          grad_w += np.outer(inputs[i], dout[i])
          grad_b += dout[i]
      grad_x = np.dot(dout, cache["w"].T)
      return grad_x.reshape(cache["x"].shape), grad_w, grad_b
wrong:
- about: Keeps only the last example in the weight gradient.
  slips:
  - replace: grad_w += np
    with: grad_w = np
    at:
    - grad_w = np.outer(inputs[i], dout[i])
    kinds:
    - overwritten-gradient
