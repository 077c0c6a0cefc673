right: |
  import numpy as np


  def T(m):
      return np.swapaxes(m, -1, -2)


  def shrink(g, like):
      while g.ndim > like.ndim:
          g = g.sum(axis=0)
      for ax in range(like.ndim - 2):
          if like.shape[ax] == 1:
              g = g.sum(axis=ax, keepdims=True)
      return g


  def matmul_backward(dout, a, b):
      da = shrink(dout @ T(b), a)
      db = shrink(T(a) @ dout, b)
      return da, db
wrong:
  - about: "Removes only one new axis."
    slips:
      - replace: "while g.ndim > like.ndim:"
        with: "if g.ndim > like.ndim:"
        at: ["if g.ndim > like.ndim:"]
        kinds: ["wrong-axis", "wrong-condition", "wrong-shape"]
  - about: "Takes the first product of the batch where a sum is due."
    slips:
      - replace: "g = g.sum(axis=0)"
        with: "g = g[0]"
        at: ["g = g[0]"]
        kinds: ["overwritten-gradient", "missing-term", "wrong-axis"]
