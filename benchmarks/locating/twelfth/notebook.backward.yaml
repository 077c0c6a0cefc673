right: |
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      Z1 = np.dot(parameters["W1"], X) + parameters["b1"]
      A1 = np.tanh(Z1)
      Z2 = np.dot(parameters["W2"], A1) + parameters["b2"]
      A2 = sigmoid(Z2)
      cache = {"Z1": Z1, "A1": A1, "Z2": Z2, "A2": A2}
      return A2, cache
  # %%
  def compute_cost(A2, Y):
      """The mean cross-entropy."""
      loglik = Y * np.log(A2) + (1 - Y) * np.log(1 - A2)
      return -loglik.sum() / Y.shape[1]
  # %%
  def average_over_cases(D):
      return np.mean(D, axis=1, keepdims=True)


  def sech2(u):
      return 1 - np.tanh(u) ** 2
  # %%
  def backward_propagation(parameters, cache, X, Y):
      """The gradients of the cost."""
      m = X.shape[1]
      fitted = cache["A2"]

      dA2 = -Y / fitted + (1 - Y) / (1 - fitted)
      dZ2 = dA2 * fitted * (1 - fitted)
      dA1 = np.dot(parameters["W2"].T, dZ2)
      dZ1 = dA1 * sech2(cache["Z1"])

      grads = {}
      grads["dW2"] = np.dot(dZ2, cache["A1"].T) / m
      grads["db2"] = average_over_cases(dZ2)
      grads["dW1"] = np.dot(dZ1, X.T) / m
      grads["db1"] = average_over_cases(dZ1)
      return grads
  # %%
  def update_parameters(parameters, grads, rate):
      return {k: parameters[k] - rate * grads["d" + k] for k in parameters}
wrong:
- about: Takes the number of features for the number of examples.
  slips:
  - replace: m = X.shape[1]
    with: m = X.shape[0]
    at:
    - m = X.shape[0]
    kinds:
    - wrong-scale
    - wrong-index
    - wrong-axis
- about: Stores the activation under Z1 in the cache.
  slips:
  - replace: '{"Z1": Z1,'
    with: '{"Z1": A1,'
    at:
    - 'cache = {"Z1": A1, "A1": A1, "Z2": Z2, "A2": A2}'
    kinds:
    - wrong-variable
- about: Loses the inner minus when differentiating log(1 - a).
  slips:
  - replace: fitted + (1 - Y)
    with: fitted - (1 - Y)
    at:
    - dA2 = -Y / fitted - (1 - Y) / (1 - fitted)
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: Sums the bias gradients instead of averaging them, and goes back through W2 from before the sigmoid's slope.
  slips:
  - replace: np.mean(D,
    with: np.sum(D,
    at:
    - return np.sum(D, axis=1, keepdims=True)
    kinds:
    - wrong-scale
  - replace: parameters["W2"].T, dZ2)
    with: parameters["W2"].T, dA2)
    at:
    - dA1 = np.dot(parameters["W2"].T, dA2)
    kinds:
    - wrong-variable
    - activation-skipped
