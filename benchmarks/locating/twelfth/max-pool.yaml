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


  def brightest_pixel(img, y0, x0, size):
      peak = -np.inf
      spot = (y0, x0)
      for yy in range(y0, y0 + size):
          for xx in range(x0, x0 + size):
              if img[yy, xx] > peak:
                  peak = img[yy, xx]
                  spot = (yy, xx)
      return spot


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      n_images, n_channels, out_h, out_w = dout.shape
      for im in range(n_images):
          for ch in range(n_channels):
              for row in range(out_h):
                  for col in range(out_w):
                      y0 = row * stride
                      x0 = col * stride
                      py, px = brightest_pixel(x[im, ch], y0, x0, size)
                      dx[im, ch, py, px] += dout[im, ch, row, col]
      return dx
wrong:
- about: Starts the search for the peak at 0, which fails for a window of negative pixels.
  slips:
  - replace: peak = -np.inf
    with: peak = 0
    at:
    - peak = 0
    kinds:
    - wrong-condition
    - wrong-index
- about: Never updates the peak, so the last pixel always wins.
  slips:
  - replace: |2-
                      peak = img[yy, xx]
                      spot
    with: '                spot'
    at:
    - 'if img[yy, xx] > peak:'
    - spot = (yy, xx)
    kinds:
    - wrong-condition
    - wrong-index
- about: Looks for the winner in the first channel for every channel.
  slips:
  - replace: brightest_pixel(x[im, ch]
    with: brightest_pixel(x[im, 0]
    at:
    - py, px = brightest_pixel(x[im, 0], y0, x0, size)
    kinds:
    - wrong-index
- about: Forgets the stride across the columns, and overwrites a pixel that wins twice.
  slips:
  - replace: x0 = col * stride
    with: x0 = col
    at:
    - x0 = col
    kinds:
    - wrong-index
  - replace: px] += dout
    with: px] = dout
    at:
    - dx[im, ch, py, px] = dout[im, ch, row, col]
    kinds:
    - overwritten-gradient
