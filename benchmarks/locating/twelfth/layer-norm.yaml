right: |
  import numpy as np
  from rowstats import as_table, centre, row_mean


  def layernorm_forward(x, gamma, beta, eps):
      samples = as_table(x)
      dev = centre(samples)
      rms = np.sqrt(row_mean(dev * dev) + eps)
      normed = dev / rms
      out = normed * gamma + beta
      cache = dict(normed=normed, rms=rms, gamma=gamma)
      return out.reshape(x.shape), cache


  def layernorm_backward(dout, cache):
      normed = cache["normed"]
      up = as_table(dout)

      dbeta = up.sum(0)
      dgamma = (up * normed).sum(0)

      g = up * cache["gamma"]
      along = row_mean(g * normed)
      dx = centre(g) - along * normed
      dx /= cache["rms"]
      return dx.reshape(dout.shape), dgamma, dbeta
others:
  rowstats.py: |
    import numpy as np


    def as_table(a):
        """one sample per row, one feature per column"""
        return a.reshape(-1, a.shape[-1])


    def row_mean(table):
        totals = table.sum(axis=1)
        return totals[:, np.newaxis] / table.shape[1]


    def centre(table):
        return table - row_mean(table)
wrong:
- about: The helper divides a row's total by the number of rows.
  slips:
  - replace: / table.shape[1]
    with: / table.shape[0]
    at:
    - return totals[:, np.newaxis] / table.shape[0]
    kinds:
    - wrong-forward
    - wrong-scale
    - wrong-axis
    - wrong-index
- about: Adds eps outside the square root.
  slips:
  - replace: np.sqrt(row_mean(dev * dev) + eps)
    with: np.sqrt(row_mean(dev * dev)) + eps
    at:
    - rms = np.sqrt(row_mean(dev * dev)) + eps
    kinds:
    - wrong-forward
- about: Uses the gradient from before gamma on the variance path.
  slips:
  - replace: row_mean(g * normed)
    with: row_mean(up * normed)
    at:
    - along = row_mean(up * normed)
    kinds:
    - wrong-variable
- about: Leaves out the path through the mean, and averages dbeta.
  slips:
  - replace: dx = centre(g) -
    with: dx = g -
    at:
    - dx = g - along * normed
    kinds:
    - missing-term
  - replace: up.sum(0)
    with: up.mean(0)
    at:
    - dbeta = up.mean(0)
    kinds:
    - wrong-scale
