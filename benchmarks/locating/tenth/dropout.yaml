right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, None
      keep_prob = 1 - p
      coins = rng.random(x.shape)
      alive = coins < keep_prob
      out = np.where(alive, x / keep_prob, 0.0)
      return out, (alive, keep_prob)


  def dropout_backward(dout, cache):
      if cache is None:
          return dout
      alive, q = cache
      dx = dout / q
      return dx * alive
wrong:
- about: Recovers the mask from the sign of the output instead of keeping it.
  slips:
  - replace: return out, (alive, keep_prob)
    with: return out, (out > 0, keep_prob)
    at:
    - return out, (out > 0, keep_prob)
    kinds:
    - mask-not-kept
    - wrong-condition
- about: Keeps elements with probability p, and forgets the scale on the way back.
  slips:
  - replace: coins < keep_prob
    with: coins < p
    at:
    - alive = coins < p
    kinds:
    - wrong-mask
    - wrong-condition
    - wrong-variable
  - replace: dx = dout / q
    with: dx = dout
    at:
    - dx = dout
    - return dx * alive
    kinds:
    - wrong-scale
