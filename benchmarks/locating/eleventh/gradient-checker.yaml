right: |
  import numpy as np

  STEP = 1e-5
  REL_TOL = 1e-2


  def _evaluate_at(loss, x, idx, offset):
      probe = np.array(x, dtype=float)
      probe[idx] += offset
      return loss(probe, training=False)


  def numeric_gradient(loss, x):
      measured = np.empty(x.shape)
      for idx in np.ndindex(x.shape):
          hi = _evaluate_at(loss, x, idx, STEP)
          lo = _evaluate_at(loss, x, idx, -STEP)
          measured[idx] = (hi - lo) / (2 * STEP)
      return measured


  def gradient_is_right(loss, x, claimed):
      measured = numeric_gradient(loss, x)
      gap = np.abs(measured - claimed)
      allowed = REL_TOL * np.maximum(np.abs(measured), np.abs(claimed))
      return bool(np.all(gap <= allowed))
wrong:
- about: Leaves dropout on.
  slips:
  - replace: loss(probe, training=False)
    with: loss(probe)
    at:
    - return loss(probe)
    kinds:
    - randomness-left-on
    - rejects-everything
- about: Forgets the absolute value, so claims that are too high pass.
  slips:
  - replace: gap = np.abs(measured - claimed)
    with: gap = measured - claimed
    at:
    - gap = measured - claimed
    - return bool(np.all(gap <= allowed))
    kinds:
    - incomplete-check
    - wrong-condition
