right: |
  import numpy as np


  class ZScore:
      """Standardise every column, like scale() in R but dividing by n."""

      def fit_transform(self, x, eps):
          self.n = x.shape[0]
          xbar = x.sum(axis=0) / self.n
          self.resid = x - xbar
          ss = np.sum(self.resid ** 2, axis=0)
          s2 = ss / self.n
          self.sd = np.sqrt(s2 + eps)
          self.z = self.resid / self.sd
          return self.z

      def pull_back(self, d_z):
          d_sd = -np.sum(d_z * self.resid, axis=0) / self.sd ** 2
          d_s2 = d_sd / (2 * self.sd)
          d_ss = d_s2 / self.n
          d_resid = d_z / self.sd
          d_resid += 2 * self.resid * d_ss
          d_xbar = -d_resid.sum(axis=0)
          return d_resid + d_xbar / self.n


  def batchnorm_forward(x, gamma, beta, eps):
      scaler = ZScore()
      z = scaler.fit_transform(x, eps)
      out = beta + gamma * z
      return out, (scaler, gamma)


  def batchnorm_backward(dout, cache):
      scaler, gamma = cache
      dbeta = dout.sum(axis=0)
      dgamma = (dout * scaler.z).sum(axis=0)
      dx = scaler.pull_back(dout * gamma)
      return dx, dgamma, dbeta
wrong:
- about: Uses the sample variance, with n - 1.
  slips:
  - replace: s2 = ss / self.n
    with: s2 = ss / (self.n - 1)
    at:
    - s2 = ss / (self.n - 1)
    kinds:
    - wrong-forward
    - wrong-scale
- about: Loses the half in the derivative of the square root.
  slips:
  - replace: d_sd / (2 * self.sd)
    with: d_sd / self.sd
    at:
    - d_s2 = d_sd / self.sd
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Forgets the minus on the path through the mean.
  slips:
  - replace: d_xbar = -d_resid
    with: d_xbar = d_resid
    at:
    - d_xbar = d_resid.sum(axis=0)
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: Leaves gamma out of dx, and uses the centred values for dgamma.
  slips:
  - replace: pull_back(dout * gamma)
    with: pull_back(dout)
    at:
    - dx = scaler.pull_back(dout)
    kinds:
    - wrong-scale
    - wrong-local-derivative
    - missing-term
  - replace: dout * scaler.z
    with: dout * scaler.resid
    at:
    - dgamma = (dout * scaler.resid).sum(axis=0)
    kinds:
    - wrong-variable
