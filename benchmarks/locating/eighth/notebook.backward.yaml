right: |
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      W1, b1, W2, b2 = (parameters[name] for name in ("W1", "b1", "W2", "b2"))
      Z1 = np.dot(W1, X) + b1
      A1 = np.tanh(Z1)
      Z2 = np.dot(W2, A1) + b2
      A2 = sigmoid(Z2)
      cache = {"Z1": Z1, "A1": A1, "Z2": Z2, "A2": A2}
      return A2, cache
  # %%
  def compute_cost(A2, Y):
      m = Y.shape[1]
      logprobs = np.multiply(np.log(A2), Y) + np.multiply(np.log(1 - A2), 1 - Y)
      return float(-np.sum(logprobs) / m)
  # %%
  def tanh_derivative(Z):
      return 1 - np.power(np.tanh(Z), 2)
  # %%
  def backward_propagation(parameters, cache, X, Y):
      """The gradients of the cost."""
      m = X.shape[1]
      W2 = parameters["W2"]
      A1 = cache["A1"]
      A2 = cache["A2"]

      dZ2 = A2 - Y
      dW2 = (1 / m) * np.dot(dZ2, A1.T)
      db2 = (1 / m) * np.sum(dZ2, axis=1, keepdims=True)
      dA1 = np.dot(W2.T, dZ2)
      dZ1 = dA1 * tanh_derivative(cache["Z1"])
      dW1 = (1 / m) * np.dot(dZ1, X.T)
      db1 = (1 / m) * np.sum(dZ1, axis=1, keepdims=True)

      grads = {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
      return grads
wrong:
- about: Counts the features instead of the examples.
  slips:
  - replace: m = X.shape[1]
    with: m = X.shape[0]
    at:
    - m = X.shape[0]
    kinds:
    - wrong-scale
    - wrong-index
    - wrong-axis
- about: The forward pass caches Z1 under the name A1.
  slips:
  - replace: '"A1": A1, "Z2"'
    with: '"A1": Z1, "Z2"'
    at:
    - 'cache = {"Z1": Z1, "A1": Z1, "Z2": Z2, "A2": A2}'
    kinds:
    - wrong-variable
- about: The first bias's gradient loses its column shape.
  slips:
  - replace: np.sum(dZ1, axis=1, keepdims=True)
    with: np.sum(dZ1, axis=1)
    at:
    - db1 = (1 / m) * np.sum(dZ1, axis=1)
    kinds:
    - wrong-shape
- about: The helper forgets to square the tanh, and dW2 lacks the division by m.
  slips:
  - replace: 1 - np.power(np.tanh(Z), 2)
    with: 1 - np.tanh(Z)
    at:
    - return 1 - np.tanh(Z)
    kinds:
    - wrong-local-derivative
  - replace: dW2 = (1 / m) * np.dot
    with: dW2 = np.dot
    at:
    - dW2 = np.dot(dZ2, A1.T)
    kinds:
    - wrong-scale
