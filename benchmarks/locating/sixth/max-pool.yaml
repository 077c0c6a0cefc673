right: |
  import numpy as np


  def winner(window):
      flat = int(np.argmax(window))
      di, dj = divmod(flat, window.shape[1])
      return di, dj


  def pool_plane_backward(g, plane, size, stride):
      dplane = np.zeros(plane.shape)
      out_h, out_w = g.shape
      for i in range(out_h):
          for j in range(out_w):
              r0, c0 = i * stride, j * stride
              window = plane[r0:r0 + size, c0:c0 + size]
              di, dj = winner(window)
              dplane[r0 + di, c0 + dj] += g[i, j]
      return dplane


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      for n in range(x.shape[0]):
          for ch in range(x.shape[1]):
              dx[n, ch] = pool_plane_backward(dout[n, ch], x[n, ch], size, stride)
      return dx
wrong:
- about: Swaps the winner's row and column.
  slips:
  - replace: di, dj = divmod
    with: dj, di = divmod
    at:
    - dj, di = divmod(flat, window.shape[1])
    - return di, dj
    kinds:
    - wrong-index
    - misplaced-transpose
- about: Gives every tied pixel the whole gradient.
  slips:
  - replace: "di, dj = winner(window)\n            dplane[r0 + di, c0 + dj] += g[i, j]"
    with: "mask = window == window.max()\n            dplane[r0:r0 + size, c0:c0 + size] += mask * g[i, j]"
    at:
    - mask = window == window.max()
    - dplane[r0:r0 + size, c0:c0 + size] += mask * g[i, j]
    kinds:
    - wrong-condition
    - wrong-scale
- about: Offsets by the output's position.
  slips:
  - replace: dplane[r0 + di, c0 + dj]
    with: dplane[i + di, j + dj]
    at:
    - dplane[i + di, j + dj] += g[i, j]
    kinds:
    - wrong-index
    - wrong-variable
- about: Steps by the size, and overwrites a repeated winner.
  slips:
  - replace: i * stride, j * stride
    with: i * size, j * size
    at:
    - r0, c0 = i * size, j * size
    kinds:
    - wrong-index
    - wrong-variable
  - replace: += g[i, j]
    with: = g[i, j]
    at:
    - dplane[r0 + di, c0 + dj] = g[i, j]
    kinds:
    - overwritten-gradient
