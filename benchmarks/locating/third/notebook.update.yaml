right: |
  import copy
  import numpy as np
  from utils import *

  # %%
  def update_parameters(parameters, grads, rate):
      new = copy.deepcopy(parameters)
      depth = len(new) // 2
      for l in range(1, depth + 1):
          new[f"W{l}"] -= rate * grads[f"dW{l}"]
          new[f"b{l}"] -= rate * grads[f"db{l}"]
      return new
wrong:
- about: Never updates the last layer.
  slips:
  - replace: depth + 1
    with: depth
    at:
    - 'for l in range(1, depth):'
    kinds:
    - wrong-index
