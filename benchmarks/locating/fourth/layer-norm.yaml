right: |
  import numpy as np


  def rowmean(a):
      return a.mean(axis=-1, keepdims=True)


  def colsum(a):
      return a.reshape(-1, a.shape[-1]).sum(axis=0)


  def layernorm_forward(x, gamma, beta, eps):
      c = x - rowmean(x)
      rstd = (rowmean(c * c) + eps) ** -0.5
      n = c * rstd
      y = n * gamma + beta
      cache = dict(n=n, rstd=rstd, gamma=gamma)
      return y, cache


  def layernorm_backward(dout, cache):
      n, rstd = cache["n"], cache["rstd"]
      g = dout * cache["gamma"]
      mean_path = rowmean(g)
      var_path = n * rowmean(g * n)
      dx = rstd * (g - mean_path - var_path)
      return dx, colsum(dout * n), colsum(dout)
wrong:
  - about: "Takes axis 1 for the row, which is wrong for sequences."
    slips:
      - replace: "return a.mean(axis=-1, keepdims=True)"
        with: "return a.mean(axis=1, keepdims=True)"
        at: ["return a.mean(axis=1, keepdims=True)"]
        kinds: ["wrong-axis", "wrong-forward"]
  - about: "Pulls gamma out of the mean, as in batch normalisation."
    slips:
      - replace: "mean_path = rowmean(g)"
        with: "mean_path = cache[\"gamma\"] * rowmean(dout)"
        at: ["mean_path = cache[\"gamma\"] * rowmean(dout)"]
        kinds: ["wrong-variable", "wrong-local-derivative"]
  - about: "Caches the output as the normalised value."
    slips:
      - replace: "cache = dict(n=n, rstd=rstd, gamma=gamma)"
        with: "cache = dict(n=y, rstd=rstd, gamma=gamma)"
        at: ["cache = dict(n=y, rstd=rstd, gamma=gamma)"]
        kinds: ["wrong-variable"]
  - about: "Adds eps outside the root, and leaves a factor out of the variance path."
    slips:
      - replace: "rstd = (rowmean(c * c) + eps) ** -0.5"
        with: "rstd = 1 / (np.sqrt(rowmean(c * c)) + eps)"
        at: ["rstd = 1 / (np.sqrt(rowmean(c * c)) + eps)"]
        kinds: ["wrong-forward"]
      - replace: "var_path = n * rowmean(g * n)"
        with: "var_path = rowmean(g * n)"
        at: ["var_path = rowmean(g * n)"]
        kinds: ["wrong-local-derivative"]
