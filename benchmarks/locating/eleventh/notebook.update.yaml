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
      per_point = Y * np.log(A2) + (1 - Y) * np.log(1 - A2)
      return -per_point.mean()
  # %%
  def update_parameters(parameters, grads, rate):
      W1 = parameters["W1"] - rate * grads["dW1"]
      b1 = parameters["b1"] - rate * grads["db1"]
      W2 = parameters["W2"] - rate * grads["dW2"]
      b2 = parameters["b2"] - rate * grads["db2"]
      return {"W1": W1, "b1": b1, "W2": W2, "b2": b2}
wrong:
- about: Updates b1 with b2's gradient, which broadcasts silently.
  slips:
  - replace: grads["db1"]
    with: grads["db2"]
    at:
    - b1 = parameters["b1"] - rate * grads["db2"]
    kinds:
    - wrong-variable
