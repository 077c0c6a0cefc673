right: |
  # u = a * b,  v = u - c,  L = v * a,  at a = 3, b = 4, c = 5.
  a, b, c = 3, 4, 5
  u = a * b
  v = u - c
  L = v * a

  dL_dv = a
  dL_du = dL_dv * 1
  dL_dc = dL_dv * (-1)
  dL_db = dL_du * a
  dL_da = v + dL_du * b
wrong:
- about: "Counts only the path from a through u."
  slips:
  - replace: "v + dL_du * b"
    with: "dL_du * b"
    at:
    - "dL_da = dL_du * b"
    kinds: [missing-term, overwritten-gradient]
- about: "Gives b the local derivative alone."
  slips:
  - replace: "dL_db = dL_du * a"
    with: "dL_db = a"
    at:
    - "dL_db = a"
    kinds: [upstream-ignored]
