right: |
  import numpy as np


  def flip(m):
      return np.swapaxes(m, -1, -2)


  def shrink_to(g, like):
      extra = g.ndim - like.ndim
      g = g.sum(axis=tuple(range(extra)))
      stretched = tuple(k for k in range(like.ndim) if like.shape[k] == 1)
      g = g.sum(axis=stretched, keepdims=True)
      return g


  def matmul_backward(dout, a, b):
      full_a = np.matmul(dout, flip(b))
      full_b = np.matmul(flip(a), dout)
      return shrink_to(full_a, a), shrink_to(full_b, b)
wrong:
- about: "Averaged over the added batch axes."
  slips:
  - replace: "g.sum(axis=tuple(range(extra)))"
    with: "g.mean(axis=tuple(range(extra)))"
    at: ["g = g.mean(axis=tuple(range(extra)))"]
    kinds: ["wrong-scale"]
- about: "Reversed all the axes instead of the last two."
  slips:
  - replace: "np.swapaxes(m, -1, -2)"
    with: "np.transpose(m)"
    at: ["return np.transpose(m)"]
    kinds: ["misplaced-transpose", "wrong-axis"]
