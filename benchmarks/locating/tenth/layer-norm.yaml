right: |
  import numpy as np


  def row_avg(a):
      return a.mean(axis=-1, keepdims=True)


  class Saved:
      """things the backward pass needs"""

      def __init__(self, z, rstd, gamma):
          self.z = z
          self.rstd = rstd
          self.gamma = gamma


  def layernorm_forward(x, gamma, beta, eps):
      shifted = x - row_avg(x)
      variance = row_avg(shifted * shifted)
      rstd = 1.0 / np.sqrt(variance + eps)
      z = shifted * rstd
      return gamma * z + beta, Saved(z, rstd, gamma)


  def layernorm_backward(dout, cache):
      D = dout.shape[-1]
      dbeta = dout.reshape(-1, D).sum(0)
      dgamma = (dout * cache.z).reshape(-1, D).sum(0)

      dz = dout * cache.gamma
      mean_part = row_avg(dz)
      var_part = cache.z * row_avg(dz * cache.z)
      dx = cache.rstd * (dz - mean_part - var_part)
      return dx, dgamma, dbeta
wrong:
- about: The helper averages along axis 1, which is wrong for sequences.
  slips:
  - replace: a.mean(axis=-1
    with: a.mean(axis=1
    at:
    - return a.mean(axis=1, keepdims=True)
    kinds:
    - wrong-axis
    - wrong-forward
- about: Caches the centred input instead of the normalised one.
  slips:
  - replace: Saved(z, rstd, gamma)
    with: Saved(shifted, rstd, gamma)
    at:
    - return gamma * z + beta, Saved(shifted, rstd, gamma)
    kinds:
    - wrong-variable
- about: The mean's path uses dout, without gamma.
  slips:
  - replace: mean_part = row_avg(dz)
    with: mean_part = row_avg(dout)
    at:
    - mean_part = row_avg(dout)
    kinds:
    - wrong-variable
- about: Adds eps outside the square root, and leaves out the path through the variance.
  slips:
  - replace: np.sqrt(variance + eps)
    with: (np.sqrt(variance) + eps)
    at:
    - rstd = 1.0 / (np.sqrt(variance) + eps)
    kinds:
    - wrong-forward
  - replace: (dz - mean_part - var_part)
    with: (dz - mean_part)
    at:
    - dx = cache.rstd * (dz - mean_part)
    kinds:
    - missing-term
