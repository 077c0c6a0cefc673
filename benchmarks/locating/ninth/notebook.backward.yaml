right: |
  import numpy as np
  from utils import *
  # %%
  def forward_propagation(X, parameters):
      Z1 = np.dot(parameters["W1"], X) + parameters["b1"]
      A1 = np.tanh(Z1)
      Z2 = np.dot(parameters["W2"], A1) + parameters["b2"]
      A2 = sigmoid(Z2)
      cache = {"Z1": Z1, "A1": A1, "Z2": Z2, "A2": A2}
      return A2, cache
  # %%
  def compute_cost(A2, Y):
      logprobs = Y * np.log(A2) + (1 - Y) * np.log(1 - A2)
      return -np.sum(logprobs) / Y.shape[1]
  # %%
  def tanh_slope(A):
      return 1 - np.power(A, 2)


  def layer_grads(dZ, A_prev):
      m = A_prev.shape[1]
      dW = np.dot(dZ, A_prev.T) / m
      db = np.sum(dZ, axis=1, keepdims=True) / m
      return dW, db
  # %%
  def backward_propagation(parameters, cache, X, Y):
      A1 = cache["A1"]
      A2 = cache["A2"]
      dA2 = -Y / A2 + (1 - Y) / (1 - A2)
      dZ2 = dA2 * A2 * (1 - A2)
      dW2, db2 = layer_grads(dZ2, A1)
      dA1 = np.dot(parameters["W2"].T, dZ2)
      dZ1 = dA1 * tanh_slope(A1)
      dW1, db1 = layer_grads(dZ1, X)
      return {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
wrong:
- about: "Counts the examples along the rows."
  slips:
  - replace: "A_prev.shape[1]"
    with: "A_prev.shape[0]"
    at:
    - "m = A_prev.shape[0]"
    kinds: [wrong-scale, wrong-axis, wrong-index]
- about: "Misses the inner minus when differentiating log(1 - A2)."
  slips:
  - replace: "-Y / A2 + (1"
    with: "-Y / A2 - (1"
    at:
    - "dA2 = -Y / A2 - (1 - Y) / (1 - A2)"
    kinds: [wrong-sign, wrong-local-derivative]
- about: "Stores Z1 in the cache under the name A1."
  slips:
  - replace: "\"A1\": A1,"
    with: "\"A1\": Z1,"
    at:
    - "cache = {\"Z1\": Z1, \"A1\": Z1, \"Z2\": Z2, \"A2\": A2}"
    kinds: [wrong-variable]
- about: "Uses the sigmoid's slope for tanh, and drops keepdims from the bias gradients."
  slips:
  - replace: "1 - np.power(A, 2)"
    with: "A * (1 - A)"
    at:
    - "return A * (1 - A)"
    kinds: [wrong-local-derivative]
  - replace: "axis=1, keepdims=True"
    with: "axis=1"
    at:
    - "db = np.sum(dZ, axis=1) / m"
    kinds: [wrong-shape]
