right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      vocab, width = table.shape
      words = np.ravel(indices)
      grads = dout.reshape(-1, width)
      dtable = np.zeros((vocab, width))
      for word in range(vocab):
          hits = words == word
          if hits.any():
              dtable[word] = grads[hits].sum(axis=0)
      return dtable
wrong:
- about: Starts the loop at word 1.
  slips:
  - replace: range(vocab)
    with: range(1, vocab)
    at:
    - 'for word in range(1, vocab):'
    kinds:
    - wrong-index
    - missing-gradient
- about: Sums the rows without an axis.
  slips:
  - replace: grads[hits].sum(axis=0)
    with: grads[hits].sum()
    at:
    - dtable[word] = grads[hits].sum()
    kinds:
    - wrong-axis
