right: |
  import numpy as np


  class BatchNorm:
      def __init__(self, gamma, beta, eps):
          self.gamma, self.beta, self.eps = gamma, beta, eps

      def forward(self, x):
          self.n = x.shape[0]
          self.dev = x - x.sum(axis=0) / self.n
          sigma2 = np.square(self.dev).sum(axis=0) / self.n
          self.rstd = (sigma2 + self.eps) ** -0.5
          self.z = self.dev * self.rstd
          return self.z * self.gamma + self.beta

      def backward(self, dy):
          dz = dy * self.gamma
          dsigma2 = -0.5 * np.sum(dz * self.dev, axis=0) * self.rstd**3
          direct = dz * self.rstd
          by_mean = -direct.sum(axis=0) / self.n
          by_var = 2 / self.n * self.dev * dsigma2
          dx = direct + by_mean + by_var
          return dx, np.sum(dy * self.z, axis=0), np.sum(dy, axis=0)


  def batchnorm_forward(x, gamma, beta, eps):
      layer = BatchNorm(gamma, beta, eps)
      return layer.forward(x), layer


  def batchnorm_backward(dout, cache):
      return cache.backward(dout)
wrong:
- about: Forgets gamma on the way back.
  slips:
  - replace: dz = dy * self.gamma
    with: dz = dy
    at:
    - dz = dy
    kinds:
    - wrong-local-derivative
    - wrong-scale
- about: Does not sum the variance's gradient over the batch.
  slips:
  - replace: np.sum(dz * self.dev, axis=0)
    with: dz * self.dev
    at:
    - dsigma2 = -0.5 * dz * self.dev * self.rstd**3
    kinds:
    - wrong-axis
- about: Uses the normalised value in the variance's derivative.
  slips:
  - replace: 2 / self.n * self.dev * dsigma2
    with: 2 / self.n * self.z * dsigma2
    at:
    - by_var = 2 / self.n * self.z * dsigma2
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: The mean's path misses the division by the deviation, and dbeta is averaged.
  slips:
  - replace: -direct.sum(axis=0)
    with: -dz.sum(axis=0)
    at:
    - by_mean = -dz.sum(axis=0) / self.n
    kinds:
    - wrong-variable
    - wrong-local-derivative
  - replace: np.sum(dy, axis=0)
    with: np.mean(dy, axis=0)
    at:
    - return dx, np.sum(dy * self.z, axis=0), np.mean(dy, axis=0)
    kinds:
    - wrong-scale
