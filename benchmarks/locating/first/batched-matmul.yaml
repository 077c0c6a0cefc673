right: |
  import numpy as np


  def unbroadcast(g, shape):
      while g.ndim > len(shape):
          g = g.sum(axis=0)
      for i, n in enumerate(shape):
          if n == 1:
              g = g.sum(axis=i, keepdims=True)
      return g


  def matmul_backward(dout, a, b):
      da = dout @ np.swapaxes(b, -1, -2)
      db = np.swapaxes(a, -1, -2) @ dout
      return unbroadcast(da, a.shape), unbroadcast(db, b.shape)
wrong:
- about: Averages over the batch that shares a matrix.
  slips:
  - replace: g = g.sum(axis=0)
    with: g = g.mean(axis=0)
    at:
    - g = g.mean(axis=0)
    kinds:
    - wrong-scale
- about: Uses .T on a batch, and does not unbroadcast da.
  slips:
  - replace: np.swapaxes(b, -1, -2)
    with: b.T
    at:
    - da = dout @ b.T
    kinds:
    - misplaced-transpose
  - replace: return unbroadcast(da, a.shape),
    with: return da,
    at:
    - return da, unbroadcast(db, b.shape)
    kinds:
    - wrong-shape
    - wrong-axis
