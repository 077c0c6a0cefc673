right: |
  import numpy as np


  def im2col(img, kh, kw, stride, oh, ow):
      rows = []
      for i in range(oh):
          for j in range(ow):
              y0, x0 = i * stride, j * stride
              rows.append(img[:, y0:y0 + kh, x0:x0 + kw].ravel())
      return np.array(rows)


  def col2im(cols, shape, kh, kw, stride, ow):
      img = np.zeros(shape)
      for idx, row in enumerate(cols):
          i, j = divmod(idx, ow)
          top = i * stride
          left = j * stride
          img[:, top:top + kh, left:left + kw] += row.reshape(-1, kh, kw)
      return img


  def conv2d_backward(dout, x, w, b, stride, pad):
      N, C, H, W = x.shape
      F, _, kh, kw = w.shape
      oh, ow = dout.shape[2:]
      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
      w_flat = w.reshape(F, -1)

      dxp = np.zeros(xp.shape)
      dw_flat = np.zeros(w_flat.shape)
      for n in range(N):
          g = dout[n].reshape(F, oh * ow)
          dw_flat += g @ im2col(xp[n], kh, kw, stride, oh, ow)
          dxp[n] = col2im(g.T @ w_flat, xp[n].shape, kh, kw, stride, ow)

      dx = dxp[:, :, pad:pad + H, pad:pad + W]
      db = dout.sum(axis=(0, 2, 3))
      return dx, dw_flat.reshape(w.shape), db
wrong:
- about: "Overlapping windows overwrite each other in col2im."
  slips:
  - replace: "+= row.reshape"
    with: "= row.reshape"
    at:
    - "img[:, top:top + kh, left:left + kw] = row.reshape(-1, kh, kw)"
    kinds: [overwritten-gradient]
- about: "Crops with pad:-pad, which is empty when pad is 0."
  slips:
  - replace: "pad:pad + H, pad:pad + W"
    with: "pad:-pad, pad:-pad"
    at:
    - "dx = dxp[:, :, pad:-pad, pad:-pad]"
    kinds: [wrong-index, wrong-shape]
- about: "Forgets the stride when cutting out the patches."
  slips:
  - replace: "y0, x0 = i * stride, j * stride"
    with: "y0, x0 = i, j"
    at:
    - "y0, x0 = i, j"
    kinds: [wrong-index]
- about: "Keeps only the last image's filter gradient, and crops the padding from the far edges only."
  slips:
  - replace: "dw_flat += g"
    with: "dw_flat = g"
    at:
    - "dw_flat = g @ im2col(xp[n], kh, kw, stride, oh, ow)"
    kinds: [overwritten-gradient]
  - replace: "pad:pad + H, pad:pad + W"
    with: ":H, :W"
    at:
    - "dx = dxp[:, :, :H, :W]"
    kinds: [wrong-index]
