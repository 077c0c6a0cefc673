right: |
  a, b, c = 3, 4, 5
  u = a * b
  v = u - c

  L = v * a

  dL_dv = a
  dL_du = dL_dv * 1
  dL_dc = dL_dv * -1
  dL_db = dL_du * a
  dL_da = v + dL_du * b
wrong:
- about: Forgets the direct use of a.
  slips:
  - replace: v + dL_du * b
    with: dL_du * b
    at:
    - dL_da = dL_du * b
    kinds:
    - missing-term
    - overwritten-gradient
- about: Differentiates ab by b as b.
  slips:
  - replace: dL_db = dL_du * a
    with: dL_db = dL_du * b
    at:
    - dL_db = dL_du * b
    kinds:
    - swapped-operands
    - wrong-variable
    - wrong-local-derivative
