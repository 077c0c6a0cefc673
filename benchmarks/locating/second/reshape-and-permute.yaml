right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, np.shape(x))


  def invert(axes):
      back = [0] * len(axes)
      for new, old in enumerate(axes):
          back[old] = new
      return back


  def permute_backward(dout, x, axes):
      return np.transpose(dout, invert(axes))


  def split_heads_backward(dout, x, heads):
      pieces = [dout[h] for h in range(heads)]
      return np.concatenate(pieces, axis=1)
wrong:
- about: The helper copies the permutation instead of inverting it.
  slips:
  - replace: back[old] = new
    with: back[new] = old
    at:
    - back[new] = old
    kinds:
    - wrong-index
    - misplaced-transpose
- about: Interleaves the heads' columns.
  slips:
  - replace: np.concatenate(pieces, axis=1)
    with: np.stack(pieces, axis=-1).reshape(x.shape)
    at:
    - return np.stack(pieces, axis=-1).reshape(x.shape)
    kinds:
    - wrong-axis
    - misplaced-transpose
