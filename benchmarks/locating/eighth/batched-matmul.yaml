right: |
  import numpy as np

  from shapes import sum_to


  def matmul_backward(dout, a, b):
      """Return (da, db) for out = a @ b."""
      da = np.einsum("...nm,...km->...nk", dout, b)
      db = np.einsum("...nk,...nm->...km", a, dout)
      return sum_to(da, a.shape), sum_to(db, b.shape)
others:
  shapes.py: |
    def sum_to(grad, shape):
        """My unbroadcast from the earlier exercise."""
        while grad.ndim > len(shape):
            grad = grad.sum(axis=0)
        for axis, length in enumerate(shape):
            if length == 1:
                grad = grad.sum(axis=axis, keepdims=True)
        return grad
wrong:
- about: The helper averages over the extra batch axes instead of adding.
  slips:
  - replace: grad = grad.sum(axis=0)
    with: grad = grad.mean(axis=0)
    at:
    - grad = grad.mean(axis=0)
    kinds:
    - wrong-scale
- about: The einsum for db writes its output axes in the wrong order.
  slips:
  - replace: '...nm->...km"'
    with: '...nm->...mk"'
    at:
    - db = np.einsum("...nk,...nm->...mk", a, dout)
    kinds:
    - misplaced-transpose
    - wrong-shape
