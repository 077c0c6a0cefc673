right: |
  import numpy as np
  from utils import *

  # %%
  def compute_cost(A2, Y):
      m = Y.shape[1]
      logprobs = Y * np.log(A2) + (1 - Y) * np.log(1 - A2)
      cost = -np.sum(logprobs) / m
      return float(cost)
wrong:
- about: Counts rows as the examples.
  slips:
  - replace: Y.shape[1]
    with: Y.shape[0]
    at:
    - m = Y.shape[0]
    kinds:
    - wrong-index
    - wrong-scale
    - wrong-forward
    - wrong-axis
