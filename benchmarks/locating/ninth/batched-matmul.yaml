right: |
  import numpy as np
  from shapes import sum_to


  def matmul_backward(dout, a, b):
      da = np.einsum("...nm,...km->...nk", dout, b)
      db = np.einsum("...nk,...nm->...km", a, dout)
      return sum_to(da, a.shape), sum_to(db, b.shape)
others:
  shapes.py: |
    def sum_to(g, shape):
        """My unbroadcast."""
        while g.ndim > len(shape):
            g = g.sum(axis=0)
        for ax, n in enumerate(shape):
            if n == 1:
                g = g.sum(axis=ax, keepdims=True)
        return g
wrong:
- about: "Averages over the batch for a shared matrix."
  slips:
  - replace: "g.sum(axis=0)"
    with: "g.mean(axis=0)"
    at:
    - "g = g.mean(axis=0)"
    kinds: [wrong-scale]
- about: "Writes the output indices of db the wrong way round."
  slips:
  - replace: "->...km\""
    with: "->...mk\""
    at:
    - "db = np.einsum(\"...nk,...nm->...mk\", a, dout)"
    kinds: [misplaced-transpose, wrong-shape]
