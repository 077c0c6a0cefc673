right: |
  import numpy as np
  from utils import *
  # %%
  def forward_propagation(X, parameters):
      hidden = np.tanh(parameters["W1"] @ X + parameters["b1"])
      A2 = sigmoid(parameters["W2"] @ hidden + parameters["b2"])
      return A2, {"A1": hidden, "A2": A2}
  # %%
  def compute_cost(A2, Y):
      """The mean cross-entropy."""
      cases = np.log(A2[Y == 1])
      controls = np.log(1 - A2[Y == 0])
      n = Y.size
      return -(cases.sum() + controls.sum()) / n
wrong:
- about: len of a row vector is 1, so the cost is a sum.
  slips:
  - replace: n = Y.size
    with: n = len(Y)
    at:
    - n = len(Y)
    kinds:
    - wrong-scale
    - wrong-forward
    - wrong-axis
