right: |
  import numpy as np


  def slope_at(loss, x, k, h=1e-5):
      e = np.zeros(x.size)
      e[k] = 1.0
      e = e.reshape(x.shape)
      values = [loss(x + side * h * e, training=False) for side in (1, -1)]
      return (values[0] - values[1]) / (2 * h)


  def close(a, b, typical):
      gap = abs(a - b)
      return gap <= 0.005 * max(abs(a), abs(b)) + 1e-6 * typical


  # %%
  def gradient_is_right(loss, x, claimed):
      claims = np.ravel(claimed)
      typical = np.abs(claims).mean()
      ok = True
      for k in range(x.size):
          found = slope_at(loss, x, k)
          ok = ok and close(found, claims[k], typical)
      return bool(ok)
wrong:
- about: Loops over the length of the first axis only.
  slips:
  - replace: range(x.size)
    with: range(len(x))
    at:
    - 'for k in range(len(x)):'
    kinds:
    - incomplete-check
    - wrong-index
- about: Only the last verdict counts; sizes are compared without their signs.
  slips:
  - replace: ok = ok and close
    with: ok = close
    at:
    - ok = close(found, claims[k], typical)
    kinds:
    - incomplete-check
  - replace: gap = abs(a - b)
    with: gap = abs(abs(a) - abs(b))
    at:
    - gap = abs(abs(a) - abs(b))
    kinds:
    - incomplete-check
