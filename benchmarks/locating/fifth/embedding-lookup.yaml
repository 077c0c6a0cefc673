right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      vocab, width = table.shape
      words = np.ravel(indices)
      rows = dout.reshape(-1, width)
      dtable = np.zeros((vocab, width))
      for pos in range(len(words)):
          word = words[pos]
          dtable[word] += rows[pos]
      return dtable
wrong:
- about: "Loops over the batch's length rather than over all the words."
  slips:
  - replace: "range(len(words))"
    with: "range(len(indices))"
    at: ["for pos in range(len(indices)):"]
    kinds: ["wrong-index", "wrong-variable"]
- about: "Starts the gradient from a copy of the table."
  slips:
  - replace: "np.zeros((vocab, width))"
    with: "table.copy()"
    at: ["dtable = table.copy()"]
    kinds: ["wrong-variable", "stale-gradient"]
