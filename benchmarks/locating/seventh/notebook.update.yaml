right: |
  import copy
  import numpy as np
  from utils import *
  # %%
  def update_parameters(parameters, grads, rate):
      new = copy.deepcopy(parameters)
      n_layers = len(parameters) // 2
      for l in range(1, n_layers + 1):
          new["W" + str(l)] -= rate * grads["dW" + str(l)]
          new["b" + str(l)] -= rate * grads["db" + str(l)]
      return new
wrong:
- about: "The loop never reaches the last layer."
  slips:
  - replace: "range(1, n_layers + 1)"
    with: "range(1, n_layers)"
    at:
    - "for l in range(1, n_layers):"
    kinds: [wrong-index]
