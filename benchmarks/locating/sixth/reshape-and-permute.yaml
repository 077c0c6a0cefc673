right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def invert(perm):
      inverse = [0] * len(perm)
      for new, old in enumerate(perm):
          inverse[old] = new
      return inverse


  def permute_backward(dout, x, axes):
      return np.transpose(dout, invert(axes))


  def split_heads_backward(dout, x, heads):
      by_token = np.transpose(dout, (1, 0, 2))
      merged = by_token.reshape(x.shape)
      return merged
wrong:
- about: The inverse is the permutation itself.
  slips:
  - replace: inverse[old] = new
    with: inverse[new] = old
    at:
    - inverse[new] = old
    kinds:
    - wrong-index
    - misplaced-transpose
    - wrong-axis
- about: Reshapes where it should swap axes.
  slips:
  - replace: np.transpose(dout, (1, 0, 2))
    with: np.reshape(dout, (len(x), heads, -1))
    at:
    - by_token = np.reshape(dout, (len(x), heads, -1))
    kinds:
    - misplaced-transpose
