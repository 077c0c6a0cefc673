right: |
  import numpy as np
  from utils import *
  # %%
  def dense(inputs, parameters, layer):
      W = parameters[f"W{layer}"]
      b = parameters[f"b{layer}"]
      return W @ inputs + b
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      hidden = np.tanh(dense(X, parameters, 1))
      output = sigmoid(dense(hidden, parameters, 2))
      return output, dict(A1=hidden, A2=output)
wrong:
- about: Uses a sigmoid in the hidden layer.
  slips:
  - replace: hidden = np.tanh(
    with: hidden = sigmoid(
    at:
    - hidden = sigmoid(dense(X, parameters, 1))
    kinds:
    - wrong-forward
