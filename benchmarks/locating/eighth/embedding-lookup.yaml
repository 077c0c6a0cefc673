right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      vocab_size, dim = table.shape
      words = np.ravel(indices)
      grads = dout.reshape(len(words), dim)
      dtable = np.zeros((vocab_size, dim))
      for position, word in enumerate(words):
          dtable[word] = dtable[word] + grads[position]
      return dtable
wrong:
- about: Starts from a copy of the table instead of zeros.
  slips:
  - replace: np.zeros((vocab_size, dim))
    with: table.copy()
    at:
    - dtable = table.copy()
    kinds:
    - wrong-variable
    - stale-gradient
- about: A repeated word keeps only its last gradient.
  slips:
  - replace: dtable[word] + grads[position]
    with: grads[position]
    at:
    - dtable[word] = grads[position]
    kinds:
    - overwritten-gradient
