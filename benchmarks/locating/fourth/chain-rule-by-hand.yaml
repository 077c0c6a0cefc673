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
  - about: "Counts only the path from a through u."
    slips:
      - replace: "dL_da = v + dL_du * b"
        with: "dL_da = dL_du * b"
        at: ["dL_da = dL_du * b"]
        kinds: ["missing-term", "overwritten-gradient"]
  - about: "Writes the local derivative for c without the incoming gradient."
    slips:
      - replace: "dL_dc = dL_dv * -1"
        with: "dL_dc = -1"
        at: ["dL_dc = -1"]
        kinds: ["upstream-ignored"]
