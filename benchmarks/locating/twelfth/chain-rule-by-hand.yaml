right: |
  # forward: u = 12, v = 7
  L = 21

  # backward
  dL_dv = 3  # a
  dL_du = 3
  dL_dc = -3
  dL_db = 9
  dL_da = 7 + 12
wrong:
- about: Counts only the path through u for a.
  slips:
  - replace: 7 + 12
    with: '12'
    at:
    - dL_da = 12
    kinds:
    - missing-term
    - overwritten-gradient
- about: Multiplies by b where a is due.
  slips:
  - replace: dL_db = 9
    with: dL_db = 12
    at:
    - dL_db = 12
    kinds:
    - swapped-operands
    - wrong-variable
