right: |
  import numpy as np
  from shapes import mT, sum_to


  def matmul_backward(dout, a, b):
      full_a = np.matmul(dout, mT(b))
      full_b = np.matmul(mT(a), dout)
      return sum_to(full_a, a.shape), sum_to(full_b, b.shape)
others:
  shapes.py: |
    import numpy as np


    def mT(arr):
        return np.swapaxes(arr, -1, -2)


    def sum_to(g, target):
        lead = g.ndim - len(target)
        for _ in range(lead):
            g = g.sum(axis=0)
        for ax in range(len(target) - 2):
            if target[ax] == 1:
                g = g.sum(axis=ax, keepdims=True)
        return g
wrong:
- about: Averages over the batch for a shared matrix.
  slips:
  - replace: g = g.sum(axis=0)
    with: g = g.mean(axis=0)
    at:
    - g = g.mean(axis=0)
    kinds:
    - wrong-scale
- about: Reverses all the axes.
  slips:
  - replace: np.swapaxes(arr, -1, -2)
    with: np.transpose(arr)
    at:
    - return np.transpose(arr)
    kinds:
    - misplaced-transpose
    - wrong-axis
