right: |
  import numpy as np

  STEP = 1e-5
  TOL = 1e-3


  def numerical_gradient(f, x):
      x = np.array(x, dtype=float)
      num = np.zeros_like(x)
      it = np.nditer(x, flags=["multi_index"])
      while not it.finished:
          ix = it.multi_index
          old = x[ix]
          x[ix] = old + STEP
          up = f(x)
          x[ix] = old - STEP
          down = f(x)
          x[ix] = old
          num[ix] = (up - down) / (2 * STEP)
          it.iternext()
      return num


  def gradient_is_right(loss, x, claimed):
      f = lambda z: loss(z, training=False)
      num = numerical_gradient(f, x)
      size = max(np.abs(num).max(), np.abs(claimed).max(), 1e-30)
      err = np.abs(num - claimed) / size
      return bool(err.max() < TOL)
wrong:
- about: Floors the size at 1, so small slopes are judged absolutely.
  slips:
  - replace: 1e-30)
    with: 1.0)
    at:
    - size = max(np.abs(num).max(), np.abs(claimed).max(), 1.0)
    kinds:
    - absolute-error
- about: Forgets the absolute value of the error.
  slips:
  - replace: np.abs(num - claimed) / size
    with: (num - claimed) / size
    at:
    - err = (num - claimed) / size
    - return bool(err.max() < TOL)
    kinds:
    - incomplete-check
