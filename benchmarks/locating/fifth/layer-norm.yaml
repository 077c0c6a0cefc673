right: |
  # %%
  import numpy as np

  # %%
  def row_mean(a):
      return np.mean(a, axis=-1, keepdims=True)


  def over_rows(a):
      """Add up everything except the feature axis."""
      leading = tuple(range(a.ndim - 1))
      return np.sum(a, axis=leading)

  # %%
  def layernorm_forward(x, gamma, beta, eps):
      centred = x - row_mean(x)
      variance = row_mean(centred * centred)
      sigma = np.sqrt(variance + eps)
      z = centred / sigma
      y = z * gamma + beta
      return y, (z, sigma, gamma)

  # %%
  def layernorm_backward(dout, cache):
      z, sigma, gamma = cache
      dz = dout * gamma
      via_mean = row_mean(dz)
      via_var = z * row_mean(dz * z)
      dx = (dz - via_mean - via_var) / sigma
      dgamma = over_rows(dout * z)
      dbeta = over_rows(dout)
      return dx, dgamma, dbeta
wrong:
- about: "Used axis 1 for the row, which only holds for two axes."
  slips:
  - replace: "axis=-1"
    with: "axis=1"
    at: ["return np.mean(a, axis=1, keepdims=True)"]
    kinds: ["wrong-axis", "wrong-forward"]
- about: "Caches the variance where the backward pass expects the standard deviation."
  slips:
  - replace: "return y, (z, sigma, gamma)"
    with: "return y, (z, variance, gamma)"
    at: ["return y, (z, variance, gamma)"]
    kinds: ["wrong-variable"]
- about: "Pulled gamma out of the mean, as one may in batch norm."
  slips:
  - replace: "via_mean = row_mean(dz)"
    with: "via_mean = gamma * row_mean(dout)"
    at: ["via_mean = gamma * row_mean(dout)"]
    kinds: ["wrong-variable", "wrong-local-derivative"]
- about: "Sums parameters' gradients over the first axis only, and leaves z out of the variance path."
  slips:
  - replace: "leading = tuple(range(a.ndim - 1))"
    with: "leading = 0"
    at: ["leading = 0", "return np.sum(a, axis=leading)"]
    kinds: ["wrong-axis", "wrong-shape"]
  - replace: "via_var = z * row_mean(dz * z)"
    with: "via_var = row_mean(dz * z)"
    at: ["via_var = row_mean(dz * z)"]
    kinds: ["wrong-local-derivative", "missing-term"]
