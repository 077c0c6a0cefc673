right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      cache = {"p": p, "training": training}
      if training == False:
          return x, cache
      dice = rng.random(x.shape)
      alive = dice >= p
      cache["alive"] = alive
      out = np.where(alive, x / (1 - p), 0.0)
      return out, cache


  def dropout_backward(dout, cache):
      if cache["training"] == False:
          return dout
      dx = dout * cache["alive"]
      dx = dx / (1 - cache["p"])
      return dx
wrong:
- about: Keeps with probability p instead of dropping with it.
  slips:
  - replace: dice >= p
    with: dice < p
    at:
    - alive = dice < p
    kinds:
    - wrong-mask
    - wrong-condition
- about: Forgets the scaling on the way back.
  slips:
  - replace: |2-

          dx = dx / (1 - cache["p"])
    with: ''
    at:
    - dx = dout * cache["alive"]
    - return dx
    kinds:
    - wrong-scale
