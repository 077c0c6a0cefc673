right: |
  # %%
  import numpy as np
  from utils import *

  X, Y = ring(200)

  # %%
  def forward_propagation(X, parameters):
      W1, b1, W2, b2 = (parameters[name] for name in ("W1", "b1", "W2", "b2"))
      Z1 = np.dot(W1, X) + b1
      A1 = np.tanh(Z1)
      Z2 = np.dot(W2, A1) + b2
      A2 = sigmoid(Z2)
      cache = dict(Z1=Z1, A1=A1, Z2=Z2, A2=A2)
      return A2, cache

  # %%
  def compute_cost(A2, Y):
      examples = Y.shape[1]
      when_one = Y * np.log(A2)
      when_zero = (1 - Y) * np.log(1 - A2)
      cost = -np.sum(when_one + when_zero) / examples
      return float(cost)

  # %%
  def tanh_grad(activation):
      return 1 - np.power(activation, 2)

  # %%
  def backward_propagation(parameters, cache, X, Y):
      m = X.shape[1]
      hidden = cache["A1"]
      err_out = cache["A2"] - Y
      dW2 = np.dot(err_out, hidden.T) / m
      db2 = np.mean(err_out, axis=1, keepdims=True)
      dA1 = np.dot(parameters["W2"].T, err_out)
      err_hid = dA1 * tanh_grad(hidden)
      dW1 = np.dot(err_hid, X.T) / m
      db1 = np.mean(err_hid, axis=1, keepdims=True)
      return {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}

  # %%
  def update_parameters(parameters, grads, rate):
      new = {}
      for layer in ("1", "2"):
          new["W" + layer] = parameters["W" + layer] - rate * grads["dW" + layer]
          new["b" + layer] = parameters["b" + layer] - rate * grads["db" + layer]
      return new
wrong:
- about: "Feeds the second layer the pre-activation."
  slips:
  - replace: "np.dot(W2, A1)"
    with: "np.dot(W2, Z1)"
    at: ["Z2 = np.dot(W2, Z1) + b2"]
    kinds: ["wrong-variable", "wrong-forward", "activation-skipped"]
