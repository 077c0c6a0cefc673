right: |
  import numpy as np

  STEP = 1e-5
  TOL = 0.01


  def measure(loss, x, where):
      readings = []
      for direction in (+1, -1):
          trial = np.array(x, dtype=float)
          trial[where] += direction * STEP
          readings.append(loss(trial, training=False))
      return (readings[0] - readings[1]) / (2 * STEP)


  def gradient_is_right(loss, x, claimed):
      measured = np.zeros(x.shape)
      for where in np.ndindex(*x.shape):
          measured[where] = measure(loss, x, where)
      size = np.maximum(np.abs(measured), np.abs(claimed))
      rel_err = np.abs(measured - claimed) / (size + 1e-30)
      return bool(rel_err.max() < TOL)
wrong:
- about: Judges by the mean error, which hides one wrong element.
  slips:
  - replace: rel_err.max()
    with: rel_err.mean()
    at:
    - return bool(rel_err.mean() < TOL)
    kinds:
    - incomplete-check
- about: Measures with dropout on.
  slips:
  - replace: loss(trial, training=False)
    with: loss(trial)
    at:
    - readings.append(loss(trial))
    kinds:
    - randomness-left-on
    - rejects-everything
