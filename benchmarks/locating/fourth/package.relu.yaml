right: |
  import numpy as np


  def relu_forward(x):
      out = np.maximum(0, x)
      return out, x


  def relu_backward(dout, cache):
      slope = np.zeros_like(cache)
      slope[cache > 0] = 1
      return slope * dout
wrong:
  - about: "Uses the input itself as the slope."
    slips:
      - replace: "slope[cache > 0] = 1"
        with: "slope[cache > 0] = cache[cache > 0]"
        at: ["slope[cache > 0] = cache[cache > 0]"]
        kinds: ["wrong-local-derivative"]
