right: |
  import numpy as np
  from utils import *

  # %%
  def compute_cost(A2, Y):
      total = 0.0
      for a, label in zip(A2.ravel(), Y.ravel()):
          if_one = label * np.log(a)
          if_zero = (1 - label) * np.log(1 - a)
          total -= if_one + if_zero
      return total / Y.size
wrong:
- about: Takes one minus the log for the log of one minus.
  slips:
  - replace: np.log(1 - a)
    with: (1 - np.log(a))
    at:
    - if_zero = (1 - label) * (1 - np.log(a))
    kinds:
    - wrong-forward
