right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def invert(perm):
      inverse = [0] * len(perm)
      for new_pos, old_pos in enumerate(perm):
          inverse[old_pos] = new_pos
      return inverse


  def permute_backward(dout, x, axes):
      return np.transpose(dout, invert(axes))


  def split_heads_backward(dout, x, heads):
      per_head = [dout[h] for h in range(heads)]  # each (T, K)
      side_by_side = np.concatenate(per_head, axis=1)
      return side_by_side.reshape(x.shape)
wrong:
- about: The helper copies the permutation instead of inverting it.
  slips:
  - replace: inverse[old_pos] = new_pos
    with: inverse[new_pos] = old_pos
    at:
    - inverse[new_pos] = old_pos
    kinds:
    - wrong-index
    - misplaced-transpose
    - wrong-axis
- about: Stacks the heads under each other, and the reshape hides it.
  slips:
  - replace: np.concatenate(per_head, axis=1)
    with: np.concatenate(per_head)
    at:
    - side_by_side = np.concatenate(per_head)
    kinds:
    - wrong-axis
    - misplaced-transpose
