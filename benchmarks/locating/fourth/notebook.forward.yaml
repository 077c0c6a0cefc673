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
wrong:
  - about: "Feeds the pre-activation to the second layer."
    slips:
      - replace: "Z2 = np.dot(W2, A1) + b2"
        with: "Z2 = np.dot(W2, Z1) + b2"
        at: ["Z2 = np.dot(W2, Z1) + b2"]
        kinds: ["wrong-variable", "wrong-forward"]
