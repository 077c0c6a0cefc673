right: |
  import numpy as np


  def unbroadcast(dout, shape):
      extra = dout.ndim - len(shape)
      axes = list(range(extra))
      for i, n in enumerate(shape):
          if n == 1:
              axes.append(extra + i)
      total = np.sum(dout, axis=tuple(set(axes)))
      return np.reshape(total, shape)
wrong:
  - about: "Forgets that the new axes shift the stretched ones."
    slips:
      - replace: "axes.append(extra + i)"
        with: "axes.append(i)"
        at: ["axes.append(i)"]
        kinds: ["wrong-axis", "wrong-index"]
  - about: "Averages the copies."
    slips:
      - replace: "total = np.sum(dout, axis=tuple(set(axes)))"
        with: "total = np.mean(dout, axis=tuple(set(axes)))"
        at: ["total = np.mean(dout, axis=tuple(set(axes)))"]
        kinds: ["wrong-scale"]
