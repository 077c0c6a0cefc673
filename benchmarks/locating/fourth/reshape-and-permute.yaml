right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return dout.reshape(x.shape)


  def permute_backward(dout, x, axes):
      undo = [0] * len(axes)
      for new, old in enumerate(axes):
          undo[old] = new
      return dout.transpose(undo)


  def split_heads_backward(dout, x, heads):
      K = x.shape[1] // heads
      dx = np.zeros(x.shape)
      for h in range(heads):
          dx[:, h * K:(h + 1) * K] = dout[h]
      return dx
wrong:
  - about: "Builds the same permutation and not its inverse."
    slips:
      - replace: "undo[old] = new"
        with: "undo[new] = old"
        at: ["undo[new] = old"]
        kinds: ["wrong-index", "misplaced-transpose"]
  - about: "Interleaves the columns of the heads."
    slips:
      - replace: "dx[:, h * K:(h + 1) * K] = dout[h]"
        with: "dx[:, h::heads] = dout[h]"
        at: ["dx[:, h::heads] = dout[h]"]
        kinds: ["wrong-index"]
