right: |
  # u = a * b,  v = u - c,  L = v * a,  at a = 3, b = 4, c = 5.
  # forwards: u = 12, v = 7

  L = 7 * 3

  dL_dv = 3
  dL_du = dL_dv * 1
  dL_dc = dL_dv * -1
  dL_db = dL_du * 3
  dL_da = 7 + dL_du * 4
wrong:
- about: Forgets that a is also used directly in L.
  slips:
  - replace: dL_da = 7 + dL_du * 4
    with: dL_da = dL_du * 4
    at:
    - dL_da = dL_du * 4
    kinds:
    - missing-term
    - overwritten-gradient
- about: Multiplies by b's own value for b's gradient.
  slips:
  - replace: dL_db = dL_du * 3
    with: dL_db = dL_du * 4
    at:
    - dL_db = dL_du * 4
    kinds:
    - swapped-operands
    - wrong-variable
    - wrong-local-derivative
