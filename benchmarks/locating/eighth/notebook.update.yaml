right: |
  import copy

  import numpy as np
  from utils import *
  # %%
  def update_parameters(parameters, grads, rate):
      old = copy.deepcopy(parameters)
      W1 = old["W1"] - rate * grads["dW1"]
      b1 = old["b1"] - rate * grads["db1"]
      W2 = old["W2"] - rate * grads["dW2"]
      b2 = old["b2"] - rate * grads["db2"]
      return {"W1": W1, "b1": b1, "W2": W2, "b2": b2}
wrong:
- about: The first bias is moved by the second bias's gradient, which broadcasts.
  slips:
  - replace: grads["db1"]
    with: grads["db2"]
    at:
    - b1 = old["b1"] - rate * grads["db2"]
    kinds:
    - wrong-variable
