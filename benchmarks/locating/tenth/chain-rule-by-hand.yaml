right: |
  # u = a * b,  v = u - c,  L = v * a,  at a = 3, b = 4, c = 5.
  # forwards: u = 12, v = 7

  L = 7 * 3

  dL_dv = 3
  dL_du = 3 * 1
  dL_dc = 3 * -1
  dL_db = 3 * 3
  dL_da = 7 + 3 * 4
wrong:
- about: Counts only the path from a through u.
  slips:
  - replace: dL_da = 7 + 3 * 4
    with: dL_da = 3 * 4
    at:
    - dL_da = 3 * 4
    kinds:
    - missing-term
    - overwritten-gradient
- about: Gives c only its local derivative.
  slips:
  - replace: dL_dc = 3 * -1
    with: dL_dc = -1
    at:
    - dL_dc = -1
    kinds:
    - upstream-ignored
