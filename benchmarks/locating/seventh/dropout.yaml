right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, {"training": False}
      keep_prob = 1 - p
      alive = rng.random(x.shape) < keep_prob
      out = x * alive / keep_prob
      return out, {"training": True, "alive": alive, "keep_prob": keep_prob}


  def dropout_backward(dout, cache):
      if cache["training"] == False:
          return dout
      dx = dout * cache["alive"]
      dx = dx / cache["keep_prob"]
      return dx
wrong:
- about: "Keeps elements with probability p rather than dropping them."
  slips:
  - replace: "< keep_prob"
    with: "< p"
    at:
    - "alive = rng.random(x.shape) < p"
    kinds: [wrong-mask, wrong-condition, wrong-variable]
- about: "Does not scale the gradient as the forward pass scaled the survivors."
  slips:
  - replace: "    dx = dx / cache[\"keep_prob\"]\n"
    with: ""
    at:
    - "dx = dout * cache[\"alive\"]"
    - "return dx"
    kinds: [wrong-scale]
