right: |
  a, b, c = 3, 4, 5
  u = a * b
  v = u - c
  L = v * a

  dL_dv = a
  dL_du = dL_dv * 1
  dL_dc = dL_dv * -1
  dL_db = dL_du * a
  dL_da = dL_du * b + v
wrong:
- about: "Gave b its own value as the local slope."
  slips:
  - replace: "dL_db = dL_du * a"
    with: "dL_db = dL_du * b"
    at: ["dL_db = dL_du * b"]
    kinds: ["swapped-operands", "wrong-variable"]
- about: "Wrote only the local slope for c, and forgot a's direct use."
  slips:
  - replace: "dL_dc = dL_dv * -1"
    with: "dL_dc = -1"
    at: ["dL_dc = -1"]
    kinds: ["upstream-ignored"]
  - replace: "dL_du * b + v"
    with: "dL_du * b"
    at: ["dL_da = dL_du * b"]
    kinds: ["missing-term", "overwritten-gradient"]
