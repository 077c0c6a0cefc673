right: |
  import numpy as np


  def dropout_forward(x, settings):
      factor = np.ones(x.shape)
      if settings["mode"] == "train":
          draws = np.random.rand(*x.shape)
          factor = (draws < settings["keep"]) / settings["keep"]
      return x * factor, factor


  def dropout_backward(dout, cache):
      return dout * cache
wrong:
  - about: "Keeps the mask but loses its scale going back."
    slips:
      - replace: "return dout * cache"
        with: "return dout * (cache > 0)"
        at: ["return dout * (cache > 0)"]
        kinds: ["wrong-scale"]
