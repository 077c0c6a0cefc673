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
      n_examples = Y.shape[1]
      logprobs = np.multiply(np.log(A2), Y) + np.multiply(np.log(1 - A2), 1 - Y)
      cost = -np.sum(logprobs) / n_examples
      return float(cost)

  # %%
  def tanh_grad(z):
      return 1 - np.power(np.tanh(z), 2)

  # %%
  def backward_propagation(parameters, cache, X, Y):
      m = X.shape[1]
      A1, A2 = cache["A1"], cache["A2"]

      dZ2 = A2 - Y
      dW2 = (1 / m) * np.dot(dZ2, A1.T)
      db2 = (1 / m) * np.sum(dZ2, axis=1, keepdims=True)
      dA1 = np.dot(parameters["W2"].T, dZ2)
      dZ1 = dA1 * tanh_grad(cache["Z1"])
      dW1 = (1 / m) * np.dot(dZ1, X.T)
      db1 = (1 / m) * np.sum(dZ1, axis=1, keepdims=True)

      grads = {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
      return grads

  # %%
  def update_parameters(parameters, grads, rate):
      W1 = parameters["W1"] - rate * grads["dW1"]
      b1 = parameters["b1"] - rate * grads["db1"]
      W2 = parameters["W2"] - rate * grads["dW2"]
      b2 = parameters["b2"] - rate * grads["db2"]
      return {"W1": W1, "b1": b1, "W2": W2, "b2": b2}
wrong:
- about: A pasted line keeps db2.
  slips:
  - replace: rate * grads["db1"]
    with: rate * grads["db2"]
    at:
    - b1 = parameters["b1"] - rate * grads["db2"]
    kinds:
    - wrong-variable
    - wrong-forward
