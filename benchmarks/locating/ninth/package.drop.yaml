right: |
  import numpy as np


  def dropout_forward(x, settings):
      keep = settings["keep"]
      if settings["mode"] != "train":
          return x, (None, keep)
      coins = np.random.binomial(1, keep, size=x.shape)
      return x * coins / keep, (coins, keep)


  def dropout_backward(dout, cache):
      coins, keep = cache
      if coins is None:
          return dout
      return dout * coins / keep
wrong:
- about: "Forgets the survivors' scale in the backward pass."
  slips:
  - replace: "dout * coins / keep"
    with: "dout * coins"
    at:
    - "return dout * coins"
    kinds: [wrong-scale]
