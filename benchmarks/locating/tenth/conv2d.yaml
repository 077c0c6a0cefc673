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

      big = np.zeros((N, C, H + 2 * pad, W + 2 * pad))
      big[:, :, pad:pad + H, pad:pad + W] = x
      dbig = np.zeros(big.shape)
      dw = np.zeros(w.shape)

      for r in range(out_h):
          ys = slice(r * stride, r * stride + kh)
          for c in range(out_w):
              xs = slice(c * stride, c * stride + kw)
              g = dout[:, :, r, c]  # (N, F)
              patch = big[:, :, ys, xs]
              dw += np.einsum("nf,ncuv->fcuv", g, patch)
              dbig[:, :, ys, xs] += np.einsum("nf,fcuv->ncuv", g, w)

      db = dout.sum(axis=(0, 2, 3))
      dx = dbig[:, :, pad:pad + H, pad:pad + W]
      return dx, dw, db
wrong:
- about: Forgets the stride along the columns.
  slips:
  - replace: slice(c * stride, c * stride + kw)
    with: slice(c, c + kw)
    at:
    - xs = slice(c, c + kw)
    kinds:
    - wrong-index
- about: Crops from the corner, ignoring the padding.
  slips:
  - replace: dx = dbig[:, :, pad:pad + H, pad:pad + W]
    with: dx = dbig[:, :, :H, :W]
    at:
    - dx = dbig[:, :, :H, :W]
    kinds:
    - wrong-index
- about: Flips the filter, as in the full-convolution formula, though it scatters window by window.
  slips:
  - replace: ->ncuv", g, w)
    with: ->ncuv", g, w[:, :, ::-1, ::-1])
    at:
    - dbig[:, :, ys, xs] += np.einsum("nf,fcuv->ncuv", g, w[:, :, ::-1, ::-1])
    kinds:
    - wrong-index
    - wrong-local-derivative
- about: Overwrites dw at each position, and averages the bias gradient over the batch.
  slips:
  - replace: dw += np
    with: dw = np
    at:
    - dw = np.einsum("nf,ncuv->fcuv", g, patch)
    kinds:
    - overwritten-gradient
  - replace: dout.sum(axis=(0, 2, 3))
    with: dout.sum(axis=(0, 2, 3)) / N
    at:
    - db = dout.sum(axis=(0, 2, 3)) / N
    kinds:
    - wrong-scale
