right: |
  import numpy as np
  from utils import *
  # %%
  def forward_propagation(X, parameters):
      A1 = np.tanh(parameters["W1"] @ X + parameters["b1"])
      A2 = sigmoid(parameters["W2"] @ A1 + parameters["b2"])
      return A2, {"A1": A1, "A2": A2}
  # %%
  def compute_cost(A2, Y):
      preds = A2.flatten()
      labels = Y.flatten()
      cost = 0
      for p, label in zip(preds, labels):
          if label == 1:
              cost -= np.log(p)
          else:
              cost -= np.log(1 - p)
      return cost / len(labels)
wrong:
- about: Divides by the number of rows of Y, which is 1.
  slips:
  - replace: len(labels)
    with: len(Y)
    at:
    - return cost / len(Y)
    kinds:
    - wrong-scale
    - wrong-forward
    - wrong-variable
