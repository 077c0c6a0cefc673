right: |
  # u = 12, v = 7
  L = 21

  dL_dv = 3
  dL_du = 3
  dL_dc = -3
  dL_db = 9
  dL_da = 19
wrong:
- about: Loses the minus of the subtraction.
  slips:
  - replace: dL_dc = -3
    with: dL_dc = 3
    at:
    - dL_dc = 3
    kinds:
    - wrong-sign
- about: 'Adds the local slope b without the gradient at u: 7 + 4.'
  slips:
  - replace: dL_da = 19
    with: dL_da = 11
    at:
    - dL_da = 11
    kinds:
    - upstream-ignored
