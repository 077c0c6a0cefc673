right: |
  import copy
  import numpy as np
  from utils import *
  # %%
  def update_parameters(parameters, grads, rate):
      new = copy.deepcopy(parameters)
      n_layers = len(parameters) // 2
      for l in range(1, n_layers + 1):
          new[f"W{l}"] -= rate * grads[f"dW{l}"]
          new[f"b{l}"] -= rate * grads[f"db{l}"]
      return new
wrong:
- about: "Stops before the last layer."
  slips:
  - replace: "n_layers + 1)"
    with: "n_layers)"
    at:
    - "for l in range(1, n_layers):"
    kinds: [wrong-index]
