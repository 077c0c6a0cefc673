right: |
  import numpy as np
  from utils import *
  # %%
  def forward_propagation(X, parameters):
      W1 = parameters["W1"]
      b1 = parameters["b1"]
      W2 = parameters["W2"]
      b2 = parameters["b2"]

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
  def tanh_deriv(a):
      return 1 - np.power(a, 2)
  # %%
  def backward_propagation(parameters, cache, X, Y):
      m = X.shape[1]
      W2 = parameters["W2"]
      A1 = cache["A1"]
      A2 = cache["A2"]

      dZ2 = A2 - Y
      dW2 = (1 / m) * np.dot(dZ2, A1.T)
      db2 = (1 / m) * np.sum(dZ2, axis=1, keepdims=True)
      dA1 = np.dot(W2.T, dZ2)
      dZ1 = dA1 * tanh_deriv(A1)
      dW1 = (1 / m) * np.dot(dZ1, X.T)
      db1 = (1 / m) * np.sum(dZ1, axis=1, keepdims=True)

      grads = {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
      return grads
wrong:
- about: "Counts features instead of examples."
  slips:
  - replace: "m = X.shape[1]"
    with: "m = X.shape[0]"
    at:
    - "m = X.shape[0]"
    kinds: [wrong-scale, wrong-index, wrong-axis]
- about: "Uses the sigmoid's derivative for the tanh layer."
  slips:
  - replace: "1 - np.power(a, 2)"
    with: "a * (1 - a)"
    at:
    - "return a * (1 - a)"
    kinds: [wrong-local-derivative]
- about: "Stores the hidden layer's weighted input under the key for its activation."
  slips:
  - replace: "\"A1\": A1,"
    with: "\"A1\": Z1,"
    at:
    - "cache = {\"Z1\": Z1, \"A1\": Z1, \"Z2\": Z2, \"A2\": A2}"
    kinds: [wrong-variable]
- about: "Applies the sigmoid's derivative once more at the output, and sums the hidden bias's gradient over everything."
  slips:
  - replace: "dZ2 = A2 - Y"
    with: "dZ2 = (A2 - Y) * A2 * (1 - A2)"
    at:
    - "dZ2 = (A2 - Y) * A2 * (1 - A2)"
    kinds: [wrong-local-derivative]
  - replace: "np.sum(dZ1, axis=1, keepdims=True)"
    with: "np.sum(dZ1, keepdims=True)"
    at:
    - "db1 = (1 / m) * np.sum(dZ1, keepdims=True)"
    kinds: [wrong-axis]
