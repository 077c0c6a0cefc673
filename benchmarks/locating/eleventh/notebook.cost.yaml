right: |
  # %%
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      Z1 = parameters["W1"].dot(X) + parameters["b1"]
      A1 = np.tanh(Z1)
      Z2 = parameters["W2"].dot(A1) + parameters["b2"]
      A2 = sigmoid(Z2)
      cache = {"Z1": Z1, "A1": A1, "Z2": Z2, "A2": A2}
      return A2, cache
  # %%
  def compute_cost(A2, Y):
      """The mean cross-entropy."""
      sample_size = Y.shape[1]
      likelihood = np.where(Y == 1, A2, 1 - A2)
      deviance = -np.log(likelihood).sum()
      return float(deviance / sample_size)
wrong:
- about: Counts rows, though the examples are in columns.
  slips:
  - replace: Y.shape[1]
    with: len(Y)
    at:
    - sample_size = len(Y)
    - return float(deviance / sample_size)
    kinds:
    - wrong-forward
    - wrong-scale
    - wrong-axis
