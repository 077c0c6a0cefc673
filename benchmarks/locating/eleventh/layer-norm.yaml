right: |
  import numpy as np


  class LayerNormOp:
      """Works on 2-D input; the wrappers below flatten batch and time."""

      def __init__(self, gain, shift, eps):
          self.gain = gain
          self.shift = shift
          self.eps = eps

      def forward(self, rows):
          centred = rows - rows.mean(axis=1, keepdims=True)
          var = np.square(centred).mean(axis=1, keepdims=True)
          self.rstd = 1.0 / np.sqrt(var + self.eps)
          self.normed = centred * self.rstd
          return self.normed * self.gain + self.shift

      def input_grad(self, g):
          width = g.shape[1]
          g_normed = g * self.gain
          mean_term = g_normed.sum(axis=1, keepdims=True) / width
          var_term = (g_normed * self.normed).sum(axis=1, keepdims=True) / width
          return self.rstd * (g_normed - mean_term - self.normed * var_term)

      def param_grads(self, g):
          d_gain = (g * self.normed).sum(axis=0)
          d_shift = g.sum(axis=0)
          return d_gain, d_shift


  def _as_rows(t):
      return t.reshape(-1, t.shape[-1])


  def layernorm_forward(x, gamma, beta, eps):
      op = LayerNormOp(gamma, beta, eps)
      return op.forward(_as_rows(x)).reshape(x.shape), op


  def layernorm_backward(dout, cache):
      flat = _as_rows(dout)
      dgamma, dbeta = cache.param_grads(flat)
      dx = cache.input_grad(flat).reshape(dout.shape)
      return dx, dgamma, dbeta
wrong:
- about: Divides by the number of rows, as in batch norm.
  slips:
  - replace: width = g.shape[1]
    with: width = g.shape[0]
    at:
    - width = g.shape[0]
    kinds:
    - wrong-scale
    - wrong-axis
    - wrong-index
- about: Adds eps outside the square root.
  slips:
  - replace: 1.0 / np.sqrt(var + self.eps)
    with: 1.0 / (np.sqrt(var) + self.eps)
    at:
    - self.rstd = 1.0 / (np.sqrt(var) + self.eps)
    kinds:
    - wrong-forward
- about: The mean's term uses the gradient from before the gain.
  slips:
  - replace: mean_term = g_normed.sum
    with: mean_term = g.sum
    at:
    - mean_term = g.sum(axis=1, keepdims=True) / width
    kinds:
    - wrong-variable
- about: Returns the parameters' gradients in the wrong order, and adds the variance's term.
  slips:
  - replace: return d_gain, d_shift
    with: return d_shift, d_gain
    at:
    - return d_shift, d_gain
    - dgamma, dbeta = cache.param_grads(flat)
    kinds:
    - swapped-operands
    - wrong-variable
  - replace: mean_term - self.normed * var_term
    with: mean_term + self.normed * var_term
    at:
    - return self.rstd * (g_normed - mean_term + self.normed * var_term)
    kinds:
    - wrong-sign
