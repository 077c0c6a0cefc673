right: |
  import numpy as np
  from utils import *
  # %%
  def layer(inp, W, b, activation):
      return activation(W @ inp + b)
  # %%
  def forward_propagation(X, parameters):
      """Returns (A2, cache)."""
      p = parameters
      hidden = layer(X, p["W1"], p["b1"], np.tanh)
      output = layer(hidden, p["W2"], p["b2"], sigmoid)
      return output, {"A1": hidden, "A2": output}
wrong:
- about: "Uses a sigmoid in the hidden layer."
  slips:
  - replace: "p[\"b1\"], np.tanh)"
    with: "p[\"b1\"], sigmoid)"
    at:
    - "hidden = layer(X, p[\"W1\"], p[\"b1\"], sigmoid)"
    kinds: [wrong-forward]
