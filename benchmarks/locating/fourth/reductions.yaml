right: |
  import numpy as np


  def spread(g, x, axis):
      if axis is not None:
          g = np.expand_dims(g, axis)
      return g * np.ones(x.shape)


  def sum_backward(dout, x, axis):
      return spread(dout, x, axis)


  def mean_backward(dout, x, axis):
      n = x.size if axis is None else x.shape[axis]
      return spread(dout, x, axis) / n


  def max_backward(dout, x, axis):
      best = x.max(axis=axis, keepdims=True)
      winners = x == best
      ties = winners.sum(axis=axis, keepdims=True)
      return spread(dout, x, axis) * winners / ties
wrong:
  - about: "Counts the winners of all groups together."
    slips:
      - replace: "ties = winners.sum(axis=axis, keepdims=True)"
        with: "ties = winners.sum()"
        at: ["ties = winners.sum()"]
        kinds: ["wrong-axis", "wrong-scale"]
  - about: "Treats axis 0 as None in the mean, and gives every tied element the whole gradient."
    slips:
      - replace: "return spread(dout, x, axis) * winners / ties"
        with: "return spread(dout, x, axis) * winners"
        at: ["return spread(dout, x, axis) * winners"]
        kinds: ["wrong-scale", "wrong-local-derivative"]
      - replace: "n = x.size if axis is None else x.shape[axis]"
        with: "n = x.shape[axis] if axis else x.size"
        at: ["n = x.shape[axis] if axis else x.size"]
        kinds: ["wrong-condition", "wrong-scale"]
