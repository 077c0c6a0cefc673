right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def permute_backward(dout, x, axes):
      undo = [0] * len(axes)
      for new_place, old_place in enumerate(axes):
          undo[old_place] = new_place
      return np.transpose(dout, undo)


  def split_heads_backward(dout, x, heads):
      # glue the heads together again
      pieces = [dout[k] for k in range(heads)]
      glued = np.concatenate(pieces, axis=1)
      return glued.reshape(x.shape)
wrong:
- about: Copies the permutation instead of inverting it.
  slips:
  - replace: undo[old_place] = new_place
    with: undo[new_place] = old_place
    at:
    - undo[new_place] = old_place
    kinds:
    - wrong-index
    - misplaced-transpose
- about: Joins the heads one below another instead of side by side.
  slips:
  - replace: pieces, axis=1)
    with: pieces, axis=0)
    at:
    - glued = np.concatenate(pieces, axis=0)
    kinds:
    - wrong-axis
    - misplaced-transpose
