right: |
  import numpy as np


  def layernorm_forward(x, gamma, beta, eps):
      rows = x.reshape(-1, len(gamma))
      zs, sigmas = [], []
      for r in rows:
          sigma = np.sqrt(r.var() + eps)
          zs.append((r - r.mean()) / sigma)
          sigmas.append(sigma)
      out = np.array(zs) * gamma + beta
      return out.reshape(x.shape), (zs, sigmas, gamma)


  def layernorm_backward(dout, cache):
      zs, sigmas, gamma = cache
      D = len(gamma)
      up = dout.reshape(-1, D)
      dx = np.zeros(up.shape)
      dgamma = np.zeros(D)
      dbeta = np.zeros(D)
      for k in range(len(up)):
          z = zs[k]
          dgamma += up[k] * z
          dbeta += up[k]
          jac = np.eye(D) - 1 / D - np.outer(z, z) / D
          dz = up[k] * gamma
          dx[k] = jac @ dz / sigmas[k]
      return dx.reshape(dout.shape), dgamma, dbeta
wrong:
- about: Puts the standard deviation under the root.
  slips:
  - replace: np.sqrt(r.var() + eps)
    with: np.sqrt(r.std() + eps)
    at:
    - sigma = np.sqrt(r.std() + eps)
    kinds:
    - wrong-forward
- about: Visits only as many rows as there are sequences.
  slips:
  - replace: range(len(up))
    with: range(len(dout))
    at:
    - 'for k in range(len(dout)):'
    kinds:
    - wrong-index
    - wrong-variable
- about: Applies gamma after the Jacobian, as batch norm may.
  slips:
  - replace: |-
      dz = up[k] * gamma
              dx[k] = jac @ dz / sigmas[k]
    with: |-
      dz = jac @ up[k]
              dx[k] = gamma * dz / sigmas[k]
    at:
    - dz = jac @ up[k]
    - dx[k] = gamma * dz / sigmas[k]
    kinds:
    - wrong-local-derivative
    - wrong-order
- about: Leaves out the variance's path, and keeps only the last row's dgamma.
  slips:
  - replace: np.eye(D) - 1 / D - np.outer(z, z) / D
    with: np.eye(D) - 1 / D
    at:
    - jac = np.eye(D) - 1 / D
    kinds:
    - missing-term
  - replace: dgamma += up
    with: dgamma = up
    at:
    - dgamma = up[k] * z
    kinds:
    - overwritten-gradient
