right: |
  import numpy as np


  def max_pool(x, size, stride):
      """The forward pass, for you to read. x is (N, C, H, W)."""
      N, C, H, W = x.shape
      out = np.zeros((N, C, (H - size) // stride + 1, (W - size) // stride + 1))
      for n, c, i, j in np.ndindex(out.shape):
          top, left = i * stride, j * stride
          out[n, c, i, j] = x[n, c, top : top + size, left : left + size].max()
      return out


  def find_winner(img, y0, x0, size):
      # plain old scan, first biggest wins
      best = -np.inf
      where = (y0, x0)
      for yy in range(y0, y0 + size):
          for xx in range(x0, x0 + size):
              if img[yy, xx] > best:
                  best = img[yy, xx]
                  where = (yy, xx)
      return where


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      pics, chans, down, across = dout.shape
      for pic in range(pics):
          for ch in range(chans):
              for row in range(down):
                  for col in range(across):
                      y0 = row * stride
                      x0 = col * stride
                      wy, wx = find_winner(x[pic, ch], y0, x0, size)
                      dx[pic, ch, wy, wx] += dout[pic, ch, row, col]
      return dx
wrong:
- about: Starts the search from 0, which fails in a window of negative pixels.
  slips:
  - replace: best = -np.inf
    with: best = 0
    at:
    - best = 0
    - 'if img[yy, xx] > best:'
    kinds:
    - wrong-condition
- about: A pixel that wins twice keeps only the last share.
  slips:
  - replace: wy, wx] +=
    with: wy, wx] =
    at:
    - dx[pic, ch, wy, wx] = dout[pic, ch, row, col]
    kinds:
    - overwritten-gradient
- about: Never updates the best value so far.
  slips:
  - replace: |2
                      best = img[yy, xx]
    with: ''
    at:
    - 'if img[yy, xx] > best:'
    - where = (yy, xx)
    kinds:
    - wrong-condition
    - wrong-index
- about: Steps across by the window's size, and searches channel 0 for every channel.
  slips:
  - replace: x0 = col * stride
    with: x0 = col * size
    at:
    - x0 = col * size
    kinds:
    - wrong-index
    - wrong-variable
  - replace: find_winner(x[pic, ch],
    with: find_winner(x[pic, 0],
    at:
    - wy, wx = find_winner(x[pic, 0], y0, x0, size)
    kinds:
    - wrong-index
