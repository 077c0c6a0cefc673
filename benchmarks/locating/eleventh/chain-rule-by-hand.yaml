right: |
  a, b, c = 3, 4, 5

  # forwards
  u = a * b
  v = u - c
  L = v * a

  # backwards
  dL_dv = a
  dL_du = dL_dv * 1
  dL_dc = dL_dv * -1
  dL_db = dL_du * a
  dL_da = dL_du * b + v
wrong:
- about: Forgets that a is also used directly in L.
  slips:
  - replace: dL_du * b + v
    with: dL_du * b
    at:
    - dL_da = dL_du * b
    kinds:
    - missing-term
    - overwritten-gradient
- about: Gives b its local derivative only.
  slips:
  - replace: dL_db = dL_du * a
    with: dL_db = a
    at:
    - dL_db = a
    kinds:
    - upstream-ignored
