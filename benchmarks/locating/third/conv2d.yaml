right: |
  import numpy as np
  from patches import im2col, col2im


  def conv2d_backward(dout, x, w, b, stride, pad):
      N, C, H, W = x.shape
      F, _, KH, KW = w.shape
      big = np.zeros((N, C, H + 2 * pad, W + 2 * pad))
      big[:, :, pad : H + pad, pad : W + pad] = x
      corners = [(i * stride, j * stride) for i in range(dout.shape[2]) for j in range(dout.shape[3])]
      kernel = w.reshape(F, -1)
      dkernel = np.zeros(kernel.shape)
      db = np.zeros(F)
      dx = np.zeros(x.shape)
      for n in range(N):
          g = dout[n].reshape(F, -1)
          cols = im2col(big[n], corners, KH, KW)
          dkernel += g @ cols
          db += g.sum(axis=1)
          canvas = col2im(g.T @ kernel, big[n].shape, corners, KH, KW)
          dx[n] = canvas[:, pad : H + pad, pad : W + pad]
      return dx, dkernel.reshape(w.shape), db
others:
  patches.py: |
    import numpy as np


    def im2col(image, corners, kh, kw):
        return np.array([image[:, r : r + kh, c : c + kw].ravel() for r, c in corners])


    def col2im(cols, shape, corners, kh, kw):
        image = np.zeros(shape)
        for flat, (r, c) in zip(cols, corners):
            block = flat.reshape(-1, kh, kw)
            image[:, r : r + kh, c : c + kw] += block
        return image
wrong:
- about: Lists the windows column by column, though dout is flattened row by row.
  slips:
  - replace: for i in range(dout.shape[2]) for j in range(dout.shape[3])
    with: for j in range(dout.shape[3]) for i in range(dout.shape[2])
    at:
    - corners = [(i * stride, j * stride) for j in range(dout.shape[3]) for i in range(dout.shape[2])]
    kinds:
    - wrong-index
    - wrong-order
    - misplaced-transpose
- about: Unflattens the patches as if the channels came last.
  slips:
  - replace: flat.reshape(-1, kh, kw)
    with: flat.reshape(kh, kw, -1).transpose(2, 0, 1)
    at:
    - block = flat.reshape(kh, kw, -1).transpose(2, 0, 1)
    kinds:
    - misplaced-transpose
    - wrong-index
    - wrong-axis
- about: The filters keep only the last image's gradient.
  slips:
  - replace: dkernel += g
    with: dkernel = g
    at:
    - dkernel = g @ cols
    kinds:
    - overwritten-gradient
- about: Puts the image in the corner of the padded array, and sums all the filters into each bias.
  slips:
  - replace: 'big[:, :, pad : H + pad, pad : W + pad] = x'
    with: big[:, :, :H, :W] = x
    at:
    - big[:, :, :H, :W] = x
    kinds:
    - wrong-index
  - replace: g.sum(axis=1)
    with: g.sum()
    at:
    - db += g.sum()
    kinds:
    - wrong-axis
