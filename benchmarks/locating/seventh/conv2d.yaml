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
      """Return (dx, dw, db). dout has the shape of the output."""
      N, C, H, W = x.shape
      F, _, HH, WW = w.shape
      _, _, out_h, out_w = dout.shape

      x_pad = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)), mode="constant")
      dx_pad = np.zeros(x_pad.shape)
      dw = np.zeros(w.shape)
      db = np.zeros(F)

      for img in range(N):
          for filt in range(F):
              db[filt] += dout[img, filt].sum()
              for row in range(out_h):
                  r0 = row * stride
                  r1 = r0 + HH
                  for col in range(out_w):
                      c0 = col * stride
                      c1 = c0 + WW
                      g = dout[img, filt, row, col]
                      patch = x_pad[img, :, r0:r1, c0:c1]
                      dw[filt] += g * patch
                      dx_pad[img, :, r0:r1, c0:c1] += g * w[filt]

      # take the padding off again
      dx = dx_pad[:, :, pad:pad + H, pad:pad + W]
      return dx, dw, db
wrong:
- about: "Forgets the stride along the columns."
  slips:
  - replace: "c0 = col * stride"
    with: "c0 = col"
    at:
    - "c0 = col"
    kinds: [wrong-index]
- about: "Crops with pad:-pad, which is empty when pad is 0."
  slips:
  - replace: "pad:pad + H, pad:pad + W"
    with: "pad:-pad, pad:-pad"
    at:
    - "dx = dx_pad[:, :, pad:-pad, pad:-pad]"
    kinds: [wrong-index, wrong-shape]
- about: "Flips the filter, remembering that the backward pass is a convolution with a flipped kernel."
  slips:
  - replace: "g * w[filt]"
    with: "g * w[filt, :, ::-1, ::-1]"
    at:
    - "dx_pad[img, :, r0:r1, c0:c1] += g * w[filt, :, ::-1, ::-1]"
    kinds: [wrong-index, wrong-local-derivative]
- about: "Keeps only the last image's share of the bias gradient, and pads with edge pixels instead of zeros."
  slips:
  - replace: "db[filt] +="
    with: "db[filt] ="
    at:
    - "db[filt] = dout[img, filt].sum()"
    kinds: [overwritten-gradient]
  - replace: "mode=\"constant\""
    with: "mode=\"edge\""
    at:
    - "x_pad = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)), mode=\"edge\")"
    kinds: [wrong-forward, wrong-variable]
