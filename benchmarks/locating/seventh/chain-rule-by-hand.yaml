right: |
  # u = a * b,  v = u - c,  L = v * a,  at a = 3, b = 4, c = 5.
  # forwards: u = 12, v = 7

  L = 21

  dL_dv = 3
  dL_du = 3
  dL_dc = -3
  dL_db = 3 * 3
  dL_da = 7 + 3 * 4
wrong:
- about: "Counts only the path from a through u."
  slips:
  - replace: "7 + 3 * 4"
    with: "3 * 4"
    at:
    - "dL_da = 3 * 4"
    kinds: [missing-term, overwritten-gradient]
- about: "Writes the local derivative for c without the incoming gradient."
  slips:
  - replace: "dL_dc = -3"
    with: "dL_dc = -1"
    at:
    - "dL_dc = -1"
    kinds: [upstream-ignored]
