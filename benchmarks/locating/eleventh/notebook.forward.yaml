right: |
  # %%
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def layer(inputs, parameters, number):
      weights = parameters[f"W{number}"]
      intercept = parameters[f"b{number}"]
      return np.matmul(weights, inputs) + intercept
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      Z1 = layer(X, parameters, 1)
      A1 = np.tanh(Z1)
      Z2 = layer(A1, parameters, 2)
      A2 = sigmoid(Z2)
      return A2, dict(Z1=Z1, A1=A1, Z2=Z2, A2=A2)
wrong:
- about: Feeds the second layer the value from before the tanh.
  slips:
  - replace: layer(A1, parameters, 2)
    with: layer(Z1, parameters, 2)
    at:
    - Z2 = layer(Z1, parameters, 2)
    kinds:
    - wrong-forward
    - wrong-variable
    - activation-skipped
