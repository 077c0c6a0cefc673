right: |
  import numpy as np
  from utils import *
  # %%
  def compute_cost(A2, Y):
      """The mean cross-entropy."""
      costs = []
      for guess, label in zip(A2[0], Y[0]):
          if label == 1:
              costs.append(-np.log(guess))
          else:
              costs.append(-np.log(1 - guess))
      return sum(costs) / len(costs)
  # %%
  print(compute_cost(np.array([[0.5, 0.9]]), np.array([[0, 1]])))
wrong:
- about: Divides by len(Y), which is 1 for a row of labels.
  slips:
  - replace: / len(costs)
    with: / len(Y)
    at:
    - return sum(costs) / len(Y)
    kinds:
    - wrong-scale
    - wrong-forward
    - wrong-variable
