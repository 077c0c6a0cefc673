right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, None
      survives = rng.random(x.shape) >= p
      boost = 1.0 / (1.0 - p)
      out = np.where(survives, x * boost, 0.0)
      return out, {"survives": survives, "boost": boost}


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      dx = dout * cache["boost"]
      dx[~cache["survives"]] = 0.0
      return dx
wrong:
- about: "Keeps elements with probability p instead of dropping them."
  slips:
  - replace: ">= p"
    with: "< p"
    at:
    - "survives = rng.random(x.shape) < p"
    kinds: [wrong-mask, wrong-condition]
- about: "Recovers the mask from the output, which fails where x is zero."
  slips:
  - replace: "{\"survives\": survives,"
    with: "{\"survives\": out != 0,"
    at:
    - "return out, {\"survives\": out != 0, \"boost\": boost}"
    kinds: [mask-not-kept, wrong-condition, wrong-variable]
