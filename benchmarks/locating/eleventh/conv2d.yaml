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
      """Loop over kernel taps instead of output pixels: far fewer python iterations."""
      _, _, height, width = x.shape
      kh, kw = w.shape[2:]
      out_h, out_w = dout.shape[2:]

      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
      dxp = np.zeros(xp.shape)
      dw = np.zeros(w.shape)

      for u in range(kh):
          ys = slice(u, u + stride * out_h, stride)
          for v in range(kw):
              xs = slice(v, v + stride * out_w, stride)
              tap = w[:, :, u, v]
              dw[:, :, u, v] = np.einsum("nfij,ncij->fc", dout, xp[:, :, ys, xs])
              dxp[:, :, ys, xs] += np.einsum("nfij,fc->ncij", dout, tap)

      db = dout.sum(axis=(0, 2, 3))
      dx = dxp[:, :, pad : pad + height, pad : pad + width]
      return dx, dw, db
wrong:
- about: Crops with pad:-pad, which is empty when pad is 0.
  slips:
  - replace: 'pad : pad + height, pad : pad + width'
    with: pad:-pad, pad:-pad
    at:
    - dx = dxp[:, :, pad:-pad, pad:-pad]
    kinds:
    - wrong-index
    - wrong-shape
- about: Flips the filter, having read that the backward pass is a flipped convolution.
  slips:
  - replace: tap = w[:, :, u, v]
    with: tap = w[:, :, kh - 1 - u, kw - 1 - v]
    at:
    - tap = w[:, :, kh - 1 - u, kw - 1 - v]
    kinds:
    - wrong-index
- about: Loops over the filter's columns with its height, as if it were square.
  slips:
  - replace: 'for v in range(kw):'
    with: 'for v in range(kh):'
    at:
    - 'for v in range(kh):'
    kinds:
    - wrong-index
    - wrong-variable
- about: Overwrites the pixels' gradient at each tap, and averages the bias gradient.
  slips:
  - replace: dxp[:, :, ys, xs] +=
    with: dxp[:, :, ys, xs] =
    at:
    - dxp[:, :, ys, xs] = np.einsum("nfij,fc->ncij", dout, tap)
    kinds:
    - overwritten-gradient
  - replace: dout.sum(axis=(0, 2, 3))
    with: dout.mean(axis=(0, 2, 3))
    at:
    - db = dout.mean(axis=(0, 2, 3))
    kinds:
    - wrong-scale
