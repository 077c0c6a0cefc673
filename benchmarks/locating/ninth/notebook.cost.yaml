right: |
  import numpy as np
  from utils import *
  # %%
  def compute_cost(A2, Y):
      m = Y.shape[1]
      total = 0.0
      for i in range(m):
          if Y[0, i] == 1:
              total -= np.log(A2[0, i])
          else:
              total -= np.log(1 - A2[0, i])
      return total / m
  # %%
  print(compute_cost(np.array([[0.5, 0.5]]), np.array([[0, 1]])))
wrong:
- about: "Takes the one outside the logarithm for a label of 0."
  slips:
  - replace: "np.log(1 - A2[0, i])"
    with: "1 - np.log(A2[0, i])"
    at:
    - "total -= 1 - np.log(A2[0, i])"
    kinds: [wrong-forward]
