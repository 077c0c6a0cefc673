right: |
  import numpy as np
  from stats import Standardiser


  def layernorm_forward(x, gamma, beta, eps):
      norm = Standardiser(eps)
      z = norm.apply(x)
      return z * gamma + beta, (norm, gamma)


  def layernorm_backward(dout, cache):
      norm, gamma = cache
      leading = tuple(range(dout.ndim - 1))
      dbeta = dout.sum(axis=leading)
      dgamma = (dout * norm.z).sum(axis=leading)
      dx = norm.pullback(dout * gamma)
      return dx, dgamma, dbeta
others:
  stats.py: |
    import numpy as np


    def avg(a):
        """<a> over one row"""
        return a.mean(axis=-1, keepdims=True)


    class Standardiser:
        def __init__(self, eps):
            self.eps = eps

        def apply(self, x):
            fluct = x - avg(x)
            self.sigma = np.sqrt(avg(fluct**2) + self.eps)
            self.z = fluct / self.sigma
            return self.z

        def pullback(self, g):
            via_mean = avg(g)
            via_var = self.z * avg(g * self.z)
            return (g - via_mean - via_var) / self.sigma
wrong:
- about: "Adds eps outside the square root."
  slips:
  - replace: "np.sqrt(avg(fluct**2) + self.eps)"
    with: "np.sqrt(avg(fluct**2)) + self.eps"
    at:
    - "self.sigma = np.sqrt(avg(fluct**2)) + self.eps"
    kinds: [wrong-forward]
- about: "Pulls gamma out of the row means, as one may in batch norm."
  slips:
  - replace: "norm.pullback(dout * gamma)"
    with: "gamma * norm.pullback(dout)"
    at:
    - "dx = gamma * norm.pullback(dout)"
    kinds: [wrong-local-derivative, wrong-variable]
- about: "Sums the parameter gradients over the first axis only."
  slips:
  - replace: "tuple(range(dout.ndim - 1))"
    with: "0"
    at:
    - "leading = 0"
    kinds: [wrong-axis, wrong-shape]
- about: "Leaves out the path through the mean, and multiplies by gamma instead of the normalised input in dgamma."
  slips:
  - replace: "g - via_mean - via_var"
    with: "g - via_var"
    at:
    - "return (g - via_var) / self.sigma"
    kinds: [missing-term]
  - replace: "(dout * norm.z).sum"
    with: "(dout * gamma).sum"
    at:
    - "dgamma = (dout * gamma).sum(axis=leading)"
    kinds: [wrong-variable, swapped-operands]
