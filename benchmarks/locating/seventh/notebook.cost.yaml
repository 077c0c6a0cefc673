right: |
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def compute_cost(A2, Y):
      """The mean cross-entropy."""
      total = 0
      for prob, label in zip(A2[0], Y[0]):
          if label == 1:
              total -= np.log(prob)
          else:
              total -= np.log(1 - prob)
      n_examples = Y.shape[1]
      return total / n_examples
  # %%
  print(compute_cost(np.full((1, 200), 0.5), Y))  # should be log 2
wrong:
- about: "Takes len of a row vector, which is 1, for the number of examples."
  slips:
  - replace: "Y.shape[1]"
    with: "len(Y)"
    at:
    - "n_examples = len(Y)"
    kinds: [wrong-scale, wrong-forward, wrong-axis]
