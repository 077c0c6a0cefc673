right: |
  import numpy as np


  def im2col(img, KH, KW, stride, OH, OW):
      """One padded image (C, H, W) -> (OH * OW, C * KH * KW)."""
      patches = []
      for r in range(OH):
          for c in range(OW):
              patch = img[:, r * stride:r * stride + KH, c * stride:c * stride + KW]
              patches.append(patch.ravel())
      return np.array(patches)


  def col2im(cols, shape, KH, KW, stride, OH, OW):
      img = np.zeros(shape)
      for r in range(OH):
          for c in range(OW):
              k = r * OW + c
              y0 = r * stride
              x0 = c * stride
              img[:, y0:y0 + KH, x0:x0 + KW] += cols[k].reshape(-1, KH, KW)
      return img


  def conv2d_backward(dout, x, w, b, stride, pad):
      N, C, H, W = x.shape
      F, _, KH, KW = w.shape
      OH, OW = dout.shape[2:]
      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
      w_flat = w.reshape(F, -1)

      dx = np.zeros(x.shape)
      dw_flat = np.zeros(w_flat.shape)
      db = np.zeros(F)
      for n in range(N):
          g = dout[n].reshape(F, OH * OW)
          cols = im2col(xp[n], KH, KW, stride, OH, OW)
          dw_flat += g @ cols
          db += g.sum(axis=1)
          dimg = col2im(g.T @ w_flat, xp[n].shape, KH, KW, stride, OH, OW)
          dx[n] = dimg[:, pad:pad + H, pad:pad + W]
      return dx, dw_flat.reshape(w.shape), db
wrong:
- about: Flattens the position with the height.
  slips:
  - replace: r * OW + c
    with: r * OH + c
    at:
    - k = r * OH + c
    kinds:
    - wrong-index
    - wrong-variable
- about: Crops with -pad, which is empty at 0.
  slips:
  - replace: pad:pad + H, pad:pad + W
    with: pad:-pad, pad:-pad
    at:
    - dx[n] = dimg[:, pad:-pad, pad:-pad]
    kinds:
    - wrong-index
    - wrong-shape
- about: Keeps only the last image's filter gradient.
  slips:
  - replace: dw_flat += g
    with: dw_flat = g
    at:
    - dw_flat = g @ cols
    kinds:
    - overwritten-gradient
    - missing-term
- about: Forgets the stride for columns, and averages the bias's gradient.
  slips:
  - replace: x0 = c * stride
    with: x0 = c
    at:
    - x0 = c
    kinds:
    - wrong-index
  - replace: g.sum(axis=1)
    with: g.mean(axis=1)
    at:
    - db += g.mean(axis=1)
    kinds:
    - wrong-scale
