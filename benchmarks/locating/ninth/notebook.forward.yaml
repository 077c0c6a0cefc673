right: |
  import numpy as np
  from utils import *
  # %%
  def layer(W, b, A, g):
      return g(W.dot(A) + b)
  # %%
  def forward_propagation(X, parameters):
      p = parameters
      A1 = layer(p["W1"], p["b1"], X, np.tanh)
      A2 = layer(p["W2"], p["b2"], A1, sigmoid)
      return A2, dict(A1=A1, A2=A2)
wrong:
- about: "Uses the sigmoid in the hidden layer too."
  slips:
  - replace: "X, np.tanh)"
    with: "X, sigmoid)"
    at:
    - "A1 = layer(p[\"W1\"], p[\"b1\"], X, sigmoid)"
    kinds: [wrong-forward]
