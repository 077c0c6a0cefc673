right: |
  import numpy as np


  def invert(sigma):
      tau = [0] * len(sigma)
      for i, s in enumerate(sigma):
          tau[s] = i
      return tau


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def permute_backward(dout, x, axes):
      return np.transpose(dout, invert(axes))


  def split_heads_backward(dout, x, heads):
      blocks = [dout[h] for h in range(heads)]
      return np.concatenate(blocks, axis=1)
wrong:
- about: "Rebuilds the same permutation instead of its inverse."
  slips:
  - replace: "tau[s] = i"
    with: "tau[i] = s"
    at:
    - "tau[i] = s"
    kinds: [misplaced-transpose, wrong-index, wrong-axis]
- about: "Stacks the heads under each other and reshapes, which scrambles the entries."
  slips:
  - replace: "np.concatenate(blocks, axis=1)"
    with: "np.concatenate(blocks).reshape(x.shape)"
    at:
    - "return np.concatenate(blocks).reshape(x.shape)"
    kinds: [misplaced-transpose, wrong-axis]
