right: |
  import numpy as np
  from utils import *

  # %%
  def forward_propagation(X, parameters):
      W1, b1, W2, b2 = (parameters[name] for name in ("W1", "b1", "W2", "b2"))
      Z1 = np.dot(W1, X) + b1
      A1 = np.tanh(Z1)
      Z2 = np.dot(W2, A1) + b2
      A2 = sigmoid(Z2)
      return A2, {"A1": A1, "A2": A2}

  # %%
  def layer_grads(dZ, below, m):
      weights = np.dot(dZ, below.T) / m
      bias = np.sum(dZ, axis=1, keepdims=True) / m
      return weights, bias

  # %%
  def backward_propagation(parameters, cache, X, Y):
      count = X.shape[1]
      hidden, output = cache["A1"], cache["A2"]
      dZ2 = output - Y
      dW2, db2 = layer_grads(dZ2, hidden, count)
      dA1 = np.dot(parameters["W2"].T, dZ2)
      dZ1 = dA1 * (1 - np.power(hidden, 2))
      dW1, db1 = layer_grads(dZ1, X, count)
      return {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
wrong:
  - about: "Uses the sigmoid's slope for the tanh layer."
    slips:
      - replace: "dZ1 = dA1 * (1 - np.power(hidden, 2))"
        with: "dZ1 = dA1 * hidden * (1 - hidden)"
        at: ["dZ1 = dA1 * hidden * (1 - hidden)"]
        kinds: ["wrong-local-derivative"]
  - about: "Applies the sigmoid's slope again after it has cancelled."
    slips:
      - replace: "dZ2 = output - Y"
        with: "dZ2 = (output - Y) * output * (1 - output)"
        at: ["dZ2 = (output - Y) * output * (1 - output)"]
        kinds: ["wrong-local-derivative"]
  - about: "Sends the signal back through dW2."
    slips:
      - replace: "dA1 = np.dot(parameters[\"W2\"].T, dZ2)"
        with: "dA1 = np.dot(dW2.T, dZ2)"
        at: ["dA1 = np.dot(dW2.T, dZ2)"]
        kinds: ["wrong-variable"]
  - about: "Averages the bias twice, and skips the tanh for the first layer."
    slips:
      - replace: "bias = np.sum(dZ, axis=1, keepdims=True) / m"
        with: "bias = np.mean(dZ, axis=1, keepdims=True) / m"
        at: ["bias = np.mean(dZ, axis=1, keepdims=True) / m"]
        kinds: ["wrong-scale"]
      - replace: "dW1, db1 = layer_grads(dZ1, X, count)"
        with: "dW1, db1 = layer_grads(dA1, X, count)"
        at: ["dW1, db1 = layer_grads(dA1, X, count)"]
        kinds: ["wrong-variable", "activation-skipped"]
