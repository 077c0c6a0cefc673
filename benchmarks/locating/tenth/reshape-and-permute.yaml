right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def permute_backward(dout, x, axes):
      undo = [0] * len(axes)
      for new_pos, old_pos in enumerate(axes):
          undo[old_pos] = new_pos
      return np.transpose(dout, undo)


  def split_heads_backward(dout, x, heads):
      # glue the heads back side by side
      pieces = [dout[k] for k in range(heads)]
      glued = np.concatenate(pieces, axis=1)
      return glued.reshape(x.shape)
wrong:
- about: Builds the same permutation again instead of its inverse.
  slips:
  - replace: undo[old_pos] = new_pos
    with: undo[new_pos] = old_pos
    at:
    - undo[new_pos] = old_pos
    kinds:
    - wrong-index
    - misplaced-transpose
    - wrong-axis
- about: Stacks the heads on top of each other, and the reshape hides it.
  slips:
  - replace: pieces, axis=1
    with: pieces, axis=0
    at:
    - glued = np.concatenate(pieces, axis=0)
    kinds:
    - wrong-axis
    - misplaced-transpose
