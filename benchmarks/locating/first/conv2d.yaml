right: |
  import numpy as np


  def conv2d_backward(dout, x, w, b, stride, pad):
      _, _, H, W = x.shape
      _, _, KH, KW = w.shape
      padded = np.pad(x, [(0, 0), (0, 0), (pad, pad), (pad, pad)])
      dpadded = np.zeros(padded.shape)
      dw = np.zeros(w.shape)
      for n, f, i, j in np.ndindex(dout.shape):
          top, left = i * stride, j * stride
          g = dout[n, f, i, j]
          dw[f] += g * padded[n, :, top : top + KH, left : left + KW]
          dpadded[n, :, top : top + KH, left : left + KW] += g * w[f]
      db = dout.sum(axis=(0, 2, 3))
      dx = dpadded[:, :, pad : pad + H, pad : pad + W]
      return dx, dw, db
wrong:
- about: Overlapping windows overwrite each other.
  slips:
  - replace: += g * w[f]
    with: = g * w[f]
    at:
    - 'dpadded[n, :, top : top + KH, left : left + KW] = g * w[f]'
    kinds:
    - overwritten-gradient
- about: Crops with pad:-pad, which is empty when pad is 0.
  slips:
  - replace: 'pad : pad + H, pad : pad + W'
    with: pad:-pad, pad:-pad
    at:
    - dx = dpadded[:, :, pad:-pad, pad:-pad]
    kinds:
    - wrong-index
    - wrong-shape
- about: Flips the filter, as in the full-convolution formula.
  slips:
  - replace: g * w[f]
    with: g * w[f, :, ::-1, ::-1]
    at:
    - 'dpadded[n, :, top : top + KH, left : left + KW] += g * w[f, :, ::-1, ::-1]'
    kinds:
    - wrong-index
- about: Forgets the stride, and averages the bias gradient.
  slips:
  - replace: i * stride, j * stride
    with: i, j
    at:
    - top, left = i, j
    kinds:
    - wrong-index
  - replace: dout.sum(axis=(0, 2, 3))
    with: dout.sum(axis=(2, 3)).mean(axis=0)
    at:
    - db = dout.sum(axis=(2, 3)).mean(axis=0)
    kinds:
    - wrong-scale
