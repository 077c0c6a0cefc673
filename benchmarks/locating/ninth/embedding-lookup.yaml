right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      V, D = table.shape
      words = np.ravel(indices)
      grads = dout.reshape(-1, D)
      dtable = np.zeros((V, D))
      for word in np.unique(words):
          hits = words == word
          dtable[word] = grads[hits].sum(axis=0)
      return dtable
wrong:
- about: "Sums a word's gradients over every axis."
  slips:
  - replace: ".sum(axis=0)"
    with: ".sum()"
    at:
    - "dtable[word] = grads[hits].sum()"
    kinds: [wrong-axis]
- about: "Starts the gradient from a copy of the table, not from zeros."
  slips:
  - replace: "np.zeros((V, D))"
    with: "table.copy()"
    at:
    - "dtable = table.copy()"
    kinds: [wrong-variable, stale-gradient]
