right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      vocab, dim = table.shape
      tokens = np.asarray(indices).reshape(-1)
      rows = dout.reshape(-1, dim)
      grad = np.zeros((vocab, dim))
      np.add.at(grad, tokens, rows)
      return grad
wrong:
- about: Fancy-index += drops repeats.
  slips:
  - replace: np.add.at(grad, tokens, rows)
    with: grad[tokens] += rows
    at:
    - grad[tokens] += rows
    kinds:
    - overwritten-gradient
- about: Starts from a copy of the table.
  slips:
  - replace: np.zeros((vocab, dim))
    with: table.copy()
    at:
    - grad = table.copy()
    kinds:
    - wrong-variable
    - stale-gradient
