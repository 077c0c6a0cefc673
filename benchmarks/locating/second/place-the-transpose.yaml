right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      grad_x = np.einsum("no,io->ni", dout, W)
      grad_W = np.einsum("ni,no->io", x, dout)
      grad_b = np.einsum("no->o", dout)
      return grad_x, grad_W, grad_b
wrong:
- about: Reads W with its indices the wrong way round.
  slips:
  - replace: '"no,io->ni"'
    with: '"no,oi->ni"'
    at:
    - grad_x = np.einsum("no,oi->ni", dout, W)
    kinds:
    - misplaced-transpose
- about: Sums the bias gradient over outputs instead of rows.
  slips:
  - replace: '"no->o"'
    with: '"no->n"'
    at:
    - grad_b = np.einsum("no->n", dout)
    kinds:
    - wrong-axis
