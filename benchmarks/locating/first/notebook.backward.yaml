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
  def backward_propagation(parameters, cache, X, Y):
      count = X.shape[1]
      W2 = parameters["W2"]
      A1 = cache["A1"]
      A2 = cache["A2"]
      dZ2 = A2 - Y
      dW2 = np.dot(dZ2, A1.T) / count
      db2 = np.sum(dZ2, axis=1, keepdims=True) / count
      dZ1 = np.dot(W2.T, dZ2) * (1 - np.power(A1, 2))
      dW1 = np.dot(dZ1, X.T) / count
      db1 = np.sum(dZ1, axis=1, keepdims=True) / count
      return {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
wrong:
- about: Uses the sigmoid's derivative for the tanh layer.
  slips:
  - replace: (1 - np.power(A1, 2))
    with: A1 * (1 - A1)
    at:
    - dZ1 = np.dot(W2.T, dZ2) * A1 * (1 - A1)
    kinds:
    - wrong-local-derivative
- about: Goes back through dW2 in place of W2.
  slips:
  - replace: np.dot(W2.T, dZ2)
    with: np.dot(dW2.T, dZ2)
    at:
    - dZ1 = np.dot(dW2.T, dZ2) * (1 - np.power(A1, 2))
    kinds:
    - wrong-variable
- about: Applies the sigmoid's derivative a second time.
  slips:
  - replace: dZ2 = A2 - Y
    with: dZ2 = (A2 - Y) * A2 * (1 - A2)
    at:
    - dZ2 = (A2 - Y) * A2 * (1 - A2)
    kinds:
    - wrong-local-derivative
- about: Forgets to average dW2, and sums db1 over everything.
  slips:
  - replace: np.dot(dZ2, A1.T) / count
    with: np.dot(dZ2, A1.T)
    at:
    - dW2 = np.dot(dZ2, A1.T)
    kinds:
    - wrong-scale
  - replace: np.sum(dZ1, axis=1, keepdims=True)
    with: np.sum(dZ1, keepdims=True)
    at:
    - db1 = np.sum(dZ1, keepdims=True) / count
    kinds:
    - wrong-axis
