right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      V, D = table.shape
      words = indices.ravel()
      rows = dout.reshape(-1, D)
      dtable = np.zeros((V, D))
      for pos in range(len(words)):
          dtable[words[pos]] += rows[pos]
      return dtable
wrong:
  - about: "Loops over the length of the unflattened indices."
    slips:
      - replace: "for pos in range(len(words)):"
        with: "for pos in range(len(indices)):"
        at: ["for pos in range(len(indices)):"]
        kinds: ["wrong-index", "wrong-variable", "missing-term"]
  - about: "Starts the gradient from a copy of the table."
    slips:
      - replace: "dtable = np.zeros((V, D))"
        with: "dtable = table.copy()"
        at: ["dtable = table.copy()"]
        kinds: ["other", "wrong-variable"]
