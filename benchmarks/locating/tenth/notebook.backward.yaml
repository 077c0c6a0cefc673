right: |
  import numpy as np
  from utils import *

  X, Y = ring(200)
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
      logprobs = np.multiply(Y, np.log(A2)) + np.multiply(1 - Y, np.log(1 - A2))
      return -np.sum(logprobs) / Y.shape[1]
  # %%
  def tanh_grad(z):
      return 1 - np.power(np.tanh(z), 2)
  # %%
  def backward_propagation(parameters, cache, X, Y):
      m = X.shape[1]
      A1 = cache["A1"]
      A2 = cache["A2"]

      dA2 = -Y / A2 + (1 - Y) / (1 - A2)
      dZ2 = dA2 * A2 * (1 - A2)
      dW2 = 1 / m * np.dot(dZ2, A1.T)
      db2 = np.mean(dZ2, axis=1, keepdims=True)

      dA1 = np.dot(parameters["W2"].T, dZ2)
      dZ1 = dA1 * tanh_grad(cache["Z1"])
      dW1 = 1 / m * np.dot(dZ1, X.T)
      db1 = np.mean(dZ1, axis=1, keepdims=True)

      grads = {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
      return grads
  # %%
  def update_parameters(parameters, grads, rate):
      return {k: parameters[k] - rate * grads["d" + k] for k in parameters}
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
- about: The second term of the cost's derivative has the wrong sign.
  slips:
  - replace: -Y / A2 + (1 - Y)
    with: -Y / A2 - (1 - Y)
    at:
    - dA2 = -Y / A2 - (1 - Y) / (1 - A2)
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: Stores A1 under the key Z1.
  slips:
  - replace: '{"Z1": Z1,'
    with: '{"Z1": A1,'
    at:
    - 'cache = {"Z1": A1, "A1": A1, "Z2": Z2, "A2": A2}'
    kinds:
    - wrong-variable
- about: Sums db2 instead of averaging it, and forgets the square in tanh's slope.
  slips:
  - replace: db2 = np.mean
    with: db2 = np.sum
    at:
    - db2 = np.sum(dZ2, axis=1, keepdims=True)
    kinds:
    - wrong-scale
  - replace: 1 - np.power(np.tanh(z), 2)
    with: 1 - np.tanh(z)
    at:
    - return 1 - np.tanh(z)
    kinds:
    - wrong-local-derivative
