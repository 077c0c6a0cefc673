right: |
  import numpy as np


  def reshape_backward(dout, x, shape):
      return np.reshape(dout, x.shape)


  def undo(axes):
      back = [0] * len(axes)
      for new_place, old_place in enumerate(axes):
          back[old_place] = new_place
      return back


  def permute_backward(dout, x, axes):
      return np.transpose(dout, undo(axes))


  def split_heads_backward(dout, x, heads):
      pieces = [dout[k] for k in range(heads)]
      joined = np.concatenate(pieces, axis=1)
      return joined.reshape(x.shape)
wrong:
- about: "The helper copies the permutation rather than inverting it."
  slips:
  - replace: "back[old_place] = new_place"
    with: "back[new_place] = old_place"
    at: ["back[new_place] = old_place"]
    kinds: ["wrong-index", "misplaced-transpose", "wrong-axis"]
- about: "Joins the heads along time, and the reshape hides it."
  slips:
  - replace: "pieces, axis=1"
    with: "pieces, axis=0"
    at: ["joined = np.concatenate(pieces, axis=0)"]
    kinds: ["wrong-axis", "misplaced-transpose"]
