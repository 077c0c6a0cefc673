right: |
  import numpy as np


  def conv2d_backward(dout, x, w, b, stride, pad):
      N, C, H, W = x.shape
      F, _, KH, KW = w.shape
      OH, OW = dout.shape[2:]
      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
      dxp = np.zeros(xp.shape)
      dw = np.zeros(w.shape)
      for r in range(OH):
          ys = slice(r * stride, r * stride + KH)
          for c in range(OW):
              xs = slice(c * stride, c * stride + KW)
              g = dout[:, :, r, c]
              patch = xp[:, :, ys, xs]
              dw += np.einsum("nf,ncuv->fcuv", g, patch)
              dxp[:, :, ys, xs] += np.einsum("nf,fcuv->ncuv", g, w)
      dx = dxp[:, :, pad:pad + H, pad:pad + W]
      db = dout.sum(axis=(0, 2, 3))
      return dx, dw, db
wrong:
  - about: "Forgets the stride along the columns."
    slips:
      - replace: "xs = slice(c * stride, c * stride + KW)"
        with: "xs = slice(c, c + KW)"
        at: ["xs = slice(c, c + KW)"]
        kinds: ["wrong-index"]
  - about: "Flips the filter although it scatters."
    slips:
      - replace: "dxp[:, :, ys, xs] += np.einsum(\"nf,fcuv->ncuv\", g, w)"
        with: "dxp[:, :, ys, xs] += np.einsum(\"nf,fcuv->ncuv\", g, w[:, :, ::-1, ::-1])"
        at: ["dxp[:, :, ys, xs] += np.einsum(\"nf,fcuv->ncuv\", g, w[:, :, ::-1, ::-1])"]
        kinds: ["wrong-index", "misplaced-transpose"]
  - about: "Adds to the pixels outside the inner loop."
    slips:
      - replace: "            dxp[:, :, ys, xs] +="
        with: "        dxp[:, :, ys, xs] +="
        at: ["dxp[:, :, ys, xs] += np.einsum(\"nf,fcuv->ncuv\", g, w)"]
        kinds: ["missing-term", "missing-gradient", "wrong-index"]
  - about: "Crops from the corner, and averages the bias gradient over the batch."
    slips:
      - replace: "dx = dxp[:, :, pad:pad + H, pad:pad + W]"
        with: "dx = dxp[:, :, :H, :W]"
        at: ["dx = dxp[:, :, :H, :W]"]
        kinds: ["wrong-index"]
      - replace: "db = dout.sum(axis=(0, 2, 3))"
        with: "db = dout.sum(axis=(0, 2, 3)) / N"
        at: ["db = dout.sum(axis=(0, 2, 3)) / N"]
        kinds: ["wrong-scale"]
