right: |
  import numpy as np
  from utils import *

  # %%
  def dense(W, b, inputs):
      return W @ inputs + b

  # %%
  def forward_propagation(X, parameters):
      W1, b1, W2, b2 = (parameters[name] for name in ("W1", "b1", "W2", "b2"))
      A1 = np.tanh(dense(W1, b1, X))
      A2 = sigmoid(dense(W2, b2, A1))
      return A2, {"A1": A1, "A2": A2}
wrong:
- about: Uses a sigmoid in the hidden layer.
  slips:
  - replace: np.tanh(
    with: sigmoid(
    at:
    - A1 = sigmoid(dense(W1, b1, X))
    kinds:
    - wrong-forward
