right: |
  """Each forward pass returns (out, cache), and its backward pass is given that cache."""

  import numpy as np


  def affine_forward(x, w, b):
      return np.matmul(x, w) + b, (x, w)


  def affine_backward(dout, cache):
      return np.matmul(dout, cache[1].T), np.matmul(cache[0].T, dout), dout.sum(0)


  def dropout_forward(x, settings):
      """Keeps each element with probability settings["keep"], scaled so that testing can leave x as it is."""
      keep = settings["keep"]
      if settings["mode"] == "train":
          knocked_out = np.random.uniform(size=x.shape) >= keep
          boost = 1 / keep
      else:
          knocked_out = np.zeros(x.shape, dtype=bool)
          boost = 1.0
      out = np.where(knocked_out, 0.0, x * boost)
      return out, (knocked_out, boost)


  def dropout_backward(dout, cache):
      knocked_out, boost = cache
      dx = dout * boost
      dx[knocked_out] = 0.0
      return dx
wrong:
- about: Zeroes the gradient of the survivors.
  slips:
  - replace: dx[knocked_out]
    with: dx[~knocked_out]
    at:
    - dx[~knocked_out] = 0.0
    kinds:
    - wrong-condition
    - mask-not-kept
