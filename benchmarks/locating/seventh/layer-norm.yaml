right: |
  import numpy as np


  def avg(a):
      return a.mean(-1, keepdims=True)


  def layernorm_forward(x, gamma, beta, eps):
      c = x - avg(x)
      rstd = (avg(c * c) + eps) ** -0.5
      n = c * rstd
      return n * gamma + beta, dict(n=n, rstd=rstd, gamma=gamma)


  def layernorm_backward(dout, cache):
      n, rstd = cache["n"], cache["rstd"]
      lead = tuple(range(dout.ndim - 1))
      dn = dout * cache["gamma"]
      dx = dn - avg(dn)
      dx -= n * avg(dn * n)
      dx *= rstd
      dg = (dout * n).sum(lead)
      db = dout.sum(lead)
      return dx, dg, db
wrong:
- about: "The helper averages along axis 1, which is the last only for a matrix."
  slips:
  - replace: "a.mean(-1,"
    with: "a.mean(1,"
    at:
    - "return a.mean(1, keepdims=True)"
    kinds: [wrong-axis, wrong-forward]
- about: "Uses dout without gamma in the variance's path."
  slips:
  - replace: "avg(dn * n)"
    with: "avg(dout * n)"
    at:
    - "dx -= n * avg(dout * n)"
    kinds: [wrong-variable]
- about: "Divides by a value that is already the reciprocal of the deviation."
  slips:
  - replace: "dx *= rstd"
    with: "dx /= rstd"
    at:
    - "dx /= rstd"
    kinds: [wrong-scale, wrong-local-derivative]
- about: "Leaves out the path through the mean, and sums beta's gradient over the first axis only."
  slips:
  - replace: "dx = dn - avg(dn)"
    with: "dx = dn.copy()"
    at:
    - "dx = dn.copy()"
    kinds: [missing-term]
  - replace: "db = dout.sum(lead)"
    with: "db = dout.sum(0)"
    at:
    - "db = dout.sum(0)"
    kinds: [wrong-axis]
