right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      V, D = table.shape
      words = indices.reshape(-1)
      rows = dout.reshape(-1, D)
      grad = np.zeros((V, D))
      for pos in range(len(words)):
          word = words[pos]
          grad[word] += rows[pos]
      return grad
wrong:
- about: Loops over the length of the unflattened indices.
  slips:
  - replace: range(len(words))
    with: range(len(indices))
    at:
    - 'for pos in range(len(indices)):'
    kinds:
    - wrong-index
    - wrong-variable
- about: Multiplies by the looked-up row, as if it were a product.
  slips:
  - replace: += rows[pos]
    with: += rows[pos] * table[word]
    at:
    - grad[word] += rows[pos] * table[word]
    kinds:
    - wrong-local-derivative
