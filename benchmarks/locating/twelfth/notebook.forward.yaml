right: |
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def layer(inputs, parameters, number, squash):
      W = parameters[f"W{number}"]
      b = parameters[f"b{number}"]
      return squash(W.dot(inputs) + b)
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      A1 = layer(X, parameters, 1, np.tanh)
      A2 = layer(A1, parameters, 2, sigmoid)
      return A2, {"A1": A1, "A2": A2}
wrong:
- about: Uses a sigmoid in the hidden layer.
  slips:
  - replace: 1, np.tanh)
    with: 1, sigmoid)
    at:
    - A1 = layer(X, parameters, 1, sigmoid)
    kinds:
    - wrong-forward
    - wrong-variable
