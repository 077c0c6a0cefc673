right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  import numpy as np


  def affine_forward(x, w, b):
      out = np.dot(x, w) + b
      return out, (x, w, b)


  def affine_backward(dout, cache):
      x, w, b = cache
      return np.dot(dout, w.T), np.dot(x.T, dout), np.sum(dout, axis=0)


  def relu_forward(x):
      rectified = (x + np.abs(x)) / 2
      return rectified, x


  def relu_backward(dout, cache):
      step = np.heaviside(cache, 0)
      return step * dout
wrong:
- about: Uses the sign function for the step function.
  slips:
  - replace: np.heaviside(cache, 0)
    with: np.sign(cache)
    at:
    - step = np.sign(cache)
    kinds:
    - wrong-local-derivative
    - wrong-condition
