right: |
  import numpy as np
  from shape_tools import reduce_to, tr


  def matmul_backward(dout, a, b):
      full_a = np.matmul(dout, tr(b))
      full_b = np.matmul(tr(a), dout)
      return reduce_to(full_a, a), reduce_to(full_b, b)
others:
  shape_tools.py: |
    import numpy as np


    def tr(m):
        """transpose every matrix in a stack"""
        return np.swapaxes(m, -1, -2)


    def reduce_to(g, like):
        padded = (1,) * (g.ndim - like.ndim) + like.shape
        shared = tuple(k for k in range(g.ndim) if padded[k] != g.shape[k])
        total = g.sum(axis=shared)
        return total.reshape(like.shape)
wrong:
- about: Averages over the products that share a matrix.
  slips:
  - replace: g.sum(axis=shared)
    with: g.mean(axis=shared)
    at:
    - total = g.mean(axis=shared)
    kinds:
    - wrong-scale
- about: Uses .T, which reverses the batch axes too.
  slips:
  - replace: np.swapaxes(m, -1, -2)
    with: m.T
    at:
    - return m.T
    kinds:
    - misplaced-transpose
    - wrong-axis
