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
      pieces = [dout[h] for h in range(heads)]  # each (T, K)
      return np.concatenate(pieces, axis=1)
wrong:
- about: "Builds the same permutation again instead of its inverse."
  slips:
  - replace: "undo[old] = new"
    with: "undo[new] = old"
    at:
    - "undo[new] = old"
    kinds: [wrong-index, misplaced-transpose, wrong-axis]
- about: "Stacks the heads on top of one another and reshapes to fit."
  slips:
  - replace: "np.concatenate(pieces, axis=1)"
    with: "np.concatenate(pieces).reshape(x.shape)"
    at:
    - "return np.concatenate(pieces).reshape(x.shape)"
    kinds: [wrong-axis, misplaced-transpose]
