right: |
  # %%
  import numpy as np
  from utils import *

  X, Y = ring(200)
  print(X.shape, Y.mean())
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
  def row_average(table):
      return table.mean(axis=1, keepdims=True)


  def tanh_slope(z):
      return 1 - np.tanh(z) ** 2
  # %%
  def backward_propagation(parameters, cache, X, Y):
      """The gradients of the cost."""
      count = X.shape[1]
      result = {}

      # output layer
      residual = cache["A2"] - Y
      result["dW2"] = residual.dot(cache["A1"].T) / count
      result["db2"] = row_average(residual)

      # hidden layer
      pushed_back = parameters["W2"].T.dot(residual)
      hidden_residual = pushed_back * tanh_slope(cache["Z1"])
      result["dW1"] = hidden_residual.dot(X.T) / count
      result["db1"] = row_average(hidden_residual)
      return result
wrong:
- about: Takes tanh's slope at the activation, applying tanh twice.
  slips:
  - replace: tanh_slope(cache["Z1"])
    with: tanh_slope(cache["A1"])
    at:
    - hidden_residual = pushed_back * tanh_slope(cache["A1"])
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Counts features instead of examples.
  slips:
  - replace: count = X.shape[1]
    with: count = X.shape[0]
    at:
    - count = X.shape[0]
    kinds:
    - wrong-scale
    - wrong-index
    - wrong-axis
- about: Stores Z1 in the cache under the name A1.
  slips:
  - replace: '"A1": A1,'
    with: '"A1": Z1,'
    at:
    - 'cache = {"Z1": Z1, "A1": Z1, "Z2": Z2, "A2": A2}'
    kinds:
    - wrong-variable
- about: The helper sums instead of averaging, and tanh's slope is not squared.
  slips:
  - replace: table.mean(axis=1
    with: table.sum(axis=1
    at:
    - return table.sum(axis=1, keepdims=True)
    kinds:
    - wrong-scale
  - replace: 1 - np.tanh(z) ** 2
    with: 1 - np.tanh(z)
    at:
    - return 1 - np.tanh(z)
    kinds:
    - wrong-local-derivative
