right: |
  import numpy as np

  EPS = 1e-5
  TOL = 1e-3


  def measure(f, x):
      flat = np.array(x, dtype=float).flatten()
      slopes = []
      for i in range(flat.size):
          old = flat[i]
          flat[i] = old + EPS
          hi = f(flat.reshape(x.shape))
          flat[i] = old - EPS
          lo = f(flat.reshape(x.shape))
          flat[i] = old
          slopes.append((hi - lo) / (2 * EPS))
      return np.array(slopes).reshape(x.shape)


  def gradient_is_right(loss, x, claimed):
      measured = measure(lambda z: loss(z, training=False), x)
      scale = np.max(np.abs(measured)) + 1e-30
      relative = np.abs(measured - claimed) / scale
      return bool(np.max(relative) < TOL)
wrong:
- about: A floor of 1 on the scale makes the error absolute for small slopes.
  slips:
  - replace: np.max(np.abs(measured)) + 1e-30
    with: max(np.max(np.abs(measured)), 1.0)
    at:
    - scale = max(np.max(np.abs(measured)), 1.0)
    kinds:
    - absolute-error
- about: The step is so short that rounding takes over.
  slips:
  - replace: EPS = 1e-5
    with: EPS = 1e-14
    at:
    - EPS = 1e-14
    kinds:
    - wrong-step-size
    - rejects-everything
