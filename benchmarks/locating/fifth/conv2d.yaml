right: |
  import numpy as np


  def conv2d(x, w, b, stride, pad):
      """The forward pass, for you to read. x is (N, C, H, W), w is (F, C, KH, KW) and b is (F,)."""
      F, _, KH, KW = w.shape
      padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
      rows = (padded.shape[2] - KH) // stride + 1
      columns = (padded.shape[3] - KW) // stride + 1
      out = np.zeros((len(x), F, rows, columns))
      for n, f, i, j in np.ndindex(out.shape):
          top, left = i * stride, j * stride
          out[n, f, i, j] = np.sum(padded[n, :, top : top + KH, left : left + KW] * w[f]) + b[f]
      return out


  def conv2d_backward(dout, x, w, b, stride, pad):
      N, C, H, W = x.shape
      kh, kw = w.shape[2:]
      out_h, out_w = dout.shape[2:]
      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
      dxp = np.zeros(xp.shape)
      dw = np.zeros(w.shape)
      db = np.sum(dout, axis=(0, 2, 3))

      for r in range(out_h):
          r0 = r * stride
          for q in range(out_w):
              q0 = q * stride
              g = dout[:, :, r, q]  # (N, F)
              patch = xp[:, :, r0:r0 + kh, q0:q0 + kw]
              dw += np.einsum("nf,ncuv->fcuv", g, patch)
              dpatch = np.einsum("nf,fcuv->ncuv", g, w)
              dxp[:, :, r0:r0 + kh, q0:q0 + kw] += dpatch

      dx = dxp[:, :, pad:pad + H, pad:pad + W]
      return dx, dw, db
wrong:
- about: "Forgot the stride along the columns."
  slips:
  - replace: "q0 = q * stride"
    with: "q0 = q"
    at: ["q0 = q"]
    kinds: ["wrong-index"]
- about: "Cropped with pad:-pad, which is empty when pad is 0."
  slips:
  - replace: "pad:pad + H, pad:pad + W"
    with: "pad:-pad, pad:-pad"
    at: ["dx = dxp[:, :, pad:-pad, pad:-pad]"]
    kinds: ["wrong-index", "wrong-shape"]
- about: "Flipped the filter, as in the full-convolution formula."
  slips:
  - replace: "ncuv\", g, w)"
    with: "ncuv\", g, w[:, :, ::-1, ::-1])"
    at: ["dpatch = np.einsum(\"nf,fcuv->ncuv\", g, w[:, :, ::-1, ::-1])"]
    kinds: ["wrong-index", "wrong-local-derivative", "misplaced-transpose"]
- about: "Overlapping windows overwrite each other, and the bias gradient is a mean."
  slips:
  - replace: "] += dpatch"
    with: "] = dpatch"
    at: ["dxp[:, :, r0:r0 + kh, q0:q0 + kw] = dpatch"]
    kinds: ["overwritten-gradient"]
  - replace: "db = np.sum("
    with: "db = np.mean("
    at: ["db = np.mean(dout, axis=(0, 2, 3))"]
    kinds: ["wrong-scale"]
