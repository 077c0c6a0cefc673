right: |
  import numpy as np


  def affine_forward(x, w, b):
      flat = x.reshape(len(x), -1)
      return flat @ w + b, (x.shape, flat, w)


  def affine_backward(dout, cache):
      shape, flat, w = cache
      dx = dout.dot(w.T).reshape(shape)
      dw = flat.T.dot(dout)
      db = np.sum(dout, axis=0)
      return dx, dw, db
wrong:
  - about: "Divides dw by the batch size."
    slips:
      - replace: "dw = flat.T.dot(dout)"
        with: "dw = flat.T.dot(dout) / shape[0]"
        at: ["dw = flat.T.dot(dout) / shape[0]"]
        kinds: ["wrong-scale"]
