right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      # written in index notation, straight from y_no = x_ni W_io + b_o
      dx = np.einsum("no,io->ni", dout, W)
      dW = np.einsum("no,ni->io", dout, x)
      db = np.einsum("no->o", dout)
      return dx, dW, db
wrong:
- about: Gives dW with its indices the other way round.
  slips:
  - replace: ni->io
    with: ni->oi
    at:
    - dW = np.einsum("no,ni->oi", dout, x)
    kinds:
    - misplaced-transpose
    - wrong-shape
- about: Sums the bias gradient over the outputs.
  slips:
  - replace: '"no->o"'
    with: '"no->n"'
    at:
    - db = np.einsum("no->n", dout)
    kinds:
    - wrong-axis
