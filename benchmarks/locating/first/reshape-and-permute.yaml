right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return dout.reshape(x.shape)


  def permute_backward(dout, x, axes):
      inverse = np.argsort(axes)
      return dout.transpose(inverse)


  def split_heads_backward(dout, x, heads):
      d = dout.swapaxes(0, 1)
      return d.reshape(x.shape)
wrong:
- about: Takes the reversed tuple for the inverse permutation.
  slips:
  - replace: np.argsort(axes)
    with: axes[::-1]
    at:
    - inverse = axes[::-1]
    kinds:
    - misplaced-transpose
    - wrong-index
    - wrong-axis
- about: Reshapes the heads without swapping the axes back.
  slips:
  - replace: |-
      d = dout.swapaxes(0, 1)
          return d.reshape(x.shape)
    with: return dout.reshape(len(x), -1)
    at:
    - return dout.reshape(len(x), -1)
    kinds:
    - misplaced-transpose
