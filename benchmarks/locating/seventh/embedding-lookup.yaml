right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      vocab, dim = table.shape
      words = np.ravel(indices)
      grads = dout.reshape(-1, dim)
      dtable = np.zeros((vocab, dim))
      np.add.at(dtable, words, grads)
      return dtable
wrong:
- about: "Uses += with fancy indexing, which counts a repeated word once."
  slips:
  - replace: "np.add.at(dtable, words, grads)"
    with: "dtable[words] += grads"
    at:
    - "dtable[words] += grads"
    kinds: [overwritten-gradient]
- about: "Starts the gradient from a copy of the table rather than from zeros."
  slips:
  - replace: "np.zeros((vocab, dim))"
    with: "table.copy()"
    at:
    - "dtable = table.copy()"
    kinds: [wrong-variable, stale-gradient]
