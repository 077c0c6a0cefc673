right: |
  import numpy as np
  from utils import *

  # %%
  def update_parameters(parameters, grads, rate):
      updated = {}
      for key, value in parameters.items():
          change = rate * grads["d" + key]
          updated[key] = value - change
      return updated
wrong:
- about: Returns the old parameters.
  slips:
  - replace: return updated
    with: return parameters
    at:
    - return parameters
    kinds:
    - wrong-variable
