right: |
  import numpy as np


  def embedding_backward(dout, table, indices):
      """Same as SELECT word_id, SUM(grad) ... GROUP BY word_id."""
      vocab_size, width = table.shape
      word_ids = np.ravel(indices)
      records = dout.reshape(-1, width)

      totals = np.zeros((vocab_size, width))
      for word in np.unique(word_ids):
          group = records[word_ids == word]
          totals[word] = group.sum(axis=0)
      return totals
wrong:
- about: Averages a word's rows instead of adding them.
  slips:
  - replace: group.sum(axis=0)
    with: group.mean(axis=0)
    at:
    - totals[word] = group.mean(axis=0)
    kinds:
    - wrong-scale
- about: Sums each group over both axes.
  slips:
  - replace: group.sum(axis=0)
    with: group.sum()
    at:
    - totals[word] = group.sum()
    kinds:
    - wrong-axis
