right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def permute_backward(dout, x, axes):
      undo = [0] * len(axes)
      for new, old in enumerate(axes):
          undo[old] = new
      return np.transpose(dout, undo)


  def split_heads_backward(dout, x, heads):
      K = x.shape[1] // heads
      dx = np.zeros(x.shape)
      for h in range(heads):
          start = h * K
          dx[:, start:start + K] = dout[h]
      return dx
wrong:
- about: Rebuilds the same permutation instead of its inverse.
  slips:
  - replace: undo[old] = new
    with: undo[new] = old
    at:
    - undo[new] = old
    kinds:
    - misplaced-transpose
    - wrong-index
    - wrong-axis
- about: Each head's block starts at the head's number.
  slips:
  - replace: start = h * K
    with: start = h
    at:
    - start = h
    kinds:
    - wrong-index
