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
      """Loop over the filter taps (as for an FIR filter) instead of over the outputs."""
      H, W = x.shape[2:]
      Ho, Wo = dout.shape[2:]
      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)), mode="constant")
      dxp = np.zeros(xp.shape)
      dw = np.zeros(w.shape)

      for u in range(w.shape[2]):
          rr = slice(u, u + stride * Ho, stride)
          for v in range(w.shape[3]):
              cc = slice(v, v + stride * Wo, stride)
              tap = w[:, :, u, v]
              dw[:, :, u, v] = np.einsum("nfij,ncij->fc", dout, xp[:, :, rr, cc])
              dxp[:, :, rr, cc] += np.einsum("nfij,fc->ncij", dout, tap)

      db = np.einsum("nfij->f", dout)
      dx = dxp[:, :, pad:pad + H, pad:pad + W]
      return dx, dw, db
wrong:
- about: Flips the filter, as in a signal-processing convolution.
  slips:
  - replace: tap = w[:, :, u, v]
    with: tap = w[:, :, -1 - u, -1 - v]
    at:
    - tap = w[:, :, -1 - u, -1 - v]
    kinds:
    - wrong-index
- about: Crops with pad:-pad, which is empty when pad is 0.
  slips:
  - replace: pad:pad + H, pad:pad + W
    with: pad:-pad, pad:-pad
    at:
    - dx = dxp[:, :, pad:-pad, pad:-pad]
    kinds:
    - wrong-index
    - wrong-shape
- about: Pads with the edge pixels instead of zeros in the backward pass.
  slips:
  - replace: mode="constant"
    with: mode="edge"
    at:
    - xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)), mode="edge")
    kinds:
    - wrong-forward
    - wrong-variable
- about: Each tap overwrites the pixels' gradient, and the bias gradient is averaged over the batch.
  slips:
  - replace: cc] += np
    with: cc] = np
    at:
    - dxp[:, :, rr, cc] = np.einsum("nfij,fc->ncij", dout, tap)
    kinds:
    - overwritten-gradient
  - replace: np.einsum("nfij->f", dout)
    with: np.einsum("nfij->f", dout) / len(x)
    at:
    - db = np.einsum("nfij->f", dout) / len(x)
    kinds:
    - wrong-scale
