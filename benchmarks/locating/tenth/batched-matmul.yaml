right: |
  import numpy as np
  from my_helpers import flip, shrink_to


  def matmul_backward(dout, a, b):
      full_da = np.matmul(dout, flip(b))
      full_db = np.matmul(flip(a), dout)
      return shrink_to(full_da, a.shape), shrink_to(full_db, b.shape)
others:
  my_helpers.py: |
    import numpy as np


    def flip(m):
        # transpose every matrix in the batch
        return np.swapaxes(m, -1, -2)


    def shrink_to(g, target):
        while g.ndim > len(target):
            g = g.sum(axis=0)
        for k in range(len(target)):
            if target[k] == 1:
                g = g.sum(axis=k, keepdims=True)
        return g
wrong:
- about: Uses .T, which reverses the batch axes too.
  slips:
  - replace: np.swapaxes(m, -1, -2)
    with: m.T
    at:
    - return m.T
    kinds:
    - misplaced-transpose
    - wrong-axis
- about: Averages over the new batch axes instead of summing.
  slips:
  - replace: g.sum(axis=0)
    with: g.mean(axis=0)
    at:
    - g = g.mean(axis=0)
    kinds:
    - wrong-scale
