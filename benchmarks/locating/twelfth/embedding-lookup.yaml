right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      V, D = table.shape
      words = indices.ravel()
      G = dout.reshape(-1, D)
      # dummy-coded design matrix: out = X @ table
      X = np.zeros((words.size, V))
      X[np.arange(words.size), words] = 1
      return X.T @ G
wrong:
- about: Flattens the indices by columns but dout by rows.
  slips:
  - replace: indices.ravel()
    with: indices.ravel(order="F")
    at:
    - words = indices.ravel(order="F")
    kinds:
    - wrong-index
    - misplaced-transpose
- about: Sets whole columns of the dummy matrix.
  slips:
  - replace: X[np.arange(words.size), words]
    with: X[:, words]
    at:
    - X[:, words] = 1
    kinds:
    - wrong-index
