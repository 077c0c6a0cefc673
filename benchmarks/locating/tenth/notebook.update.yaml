right: |
  import numpy as np
  from utils import *
  # %%
  def update_parameters(parameters, grads, rate):
      W1 = parameters["W1"] - rate * grads["dW1"]
      b1 = parameters["b1"] - rate * grads["db1"]
      W2 = parameters["W2"] - rate * grads["dW2"]
      b2 = parameters["b2"] - rate * grads["db2"]

      new_parameters = {"W1": W1,
                        "b1": b1,
                        "W2": W2,
                        "b2": b2}
      return new_parameters
wrong:
- about: Moves b1 by b2's gradient, which broadcasts silently.
  slips:
  - replace: grads["db1"]
    with: grads["db2"]
    at:
    - b1 = parameters["b1"] - rate * grads["db2"]
    kinds:
    - wrong-variable
