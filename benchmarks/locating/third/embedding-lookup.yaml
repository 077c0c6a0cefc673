right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      dtable = np.zeros_like(table, dtype=float)
      for word in np.unique(indices):
          uses = dout[indices == word]
          dtable[word] = uses.sum(axis=0)
      return dtable
wrong:
- about: Averages over a word's uses.
  slips:
  - replace: uses.sum(axis=0)
    with: uses.mean(axis=0)
    at:
    - dtable[word] = uses.mean(axis=0)
    kinds:
    - wrong-scale
- about: Sums the uses down to one number.
  slips:
  - replace: uses.sum(axis=0)
    with: uses.sum()
    at:
    - dtable[word] = uses.sum()
    kinds:
    - wrong-axis
