right: |
  import numpy as np
  from utils import *

  X, Y = ring(200)
  # %%
  def layer(inp, W, b, act):
      return act(W.dot(inp) + b)
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      W1, b1, W2, b2 = (parameters[name] for name in ("W1", "b1", "W2", "b2"))
      A1 = layer(X, W1, b1, np.tanh)
      A2 = layer(A1, W2, b2, sigmoid)
      return A2, {"A1": A1, "A2": A2}
wrong:
- about: Adds the bias after the activation.
  slips:
  - replace: act(W.dot(inp) + b)
    with: act(W.dot(inp)) + b
    at:
    - return act(W.dot(inp)) + b
    kinds:
    - wrong-forward
