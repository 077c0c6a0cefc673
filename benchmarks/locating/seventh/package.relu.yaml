right: |
  import numpy as np


  def relu_forward(x):
      out = np.where(x > 0, x, 0.0)
      cache = out
      return out, cache


  def relu_backward(dout, cache):
      active = cache > 0
      dx = np.where(active, dout, 0.0)
      return dx
wrong:
- about: "Tests the cached output with >=, which is true everywhere."
  slips:
  - replace: "cache > 0"
    with: "cache >= 0"
    at:
    - "active = cache >= 0"
    - "cache = out"
    kinds: [wrong-condition, activation-skipped]
