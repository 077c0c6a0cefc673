right: |
  import numpy as np
  from shapes import sum_to


  def matmul_backward(dout, a, b):
      full_a = np.einsum("...nm,...km->...nk", dout, b)
      full_b = np.einsum("...nk,...nm->...km", a, dout)
      da = sum_to(full_a, a.shape)
      db = sum_to(full_b, b.shape)
      return da, db
others:
  shapes.py: |
    def sum_to(grad, shape):
        lead = grad.ndim - len(shape)
        axes = list(range(lead))
        for k, size in enumerate(shape):
            if size == 1:
                axes.append(lead + k)
        return grad.sum(axis=tuple(axes)).reshape(shape)
wrong:
- about: Forgets to offset the stretched axes by the new ones.
  slips:
  - replace: axes.append(lead + k)
    with: axes.append(k)
    at:
    - axes.append(k)
    kinds:
    - wrong-axis
    - wrong-index
- about: Produces db with its last two axes swapped; the reshape hides it.
  slips:
  - replace: '...nm->...km'
    with: '...nm->...mk'
    at:
    - full_b = np.einsum("...nk,...nm->...mk", a, dout)
    kinds:
    - misplaced-transpose
