right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      dtable = np.zeros(table.shape)
      np.add.at(dtable, indices, dout)
      return dtable
wrong:
- about: Fancy-index addition counts a repeated word once.
  slips:
  - replace: np.add.at(dtable, indices, dout)
    with: dtable[indices] += dout
    at:
    - dtable[indices] += dout
    kinds:
    - overwritten-gradient
- about: Starts the gradient from a copy of the table.
  slips:
  - replace: np.zeros(table.shape)
    with: table.copy()
    at:
    - dtable = table.copy()
    kinds:
    - wrong-variable
    - other
