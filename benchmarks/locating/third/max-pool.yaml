right: |
  import numpy as np


  def find_winner(img, y0, x0, size):
      best, where = -np.inf, (y0, x0)
      for yy in range(y0, y0 + size):
          for xx in range(x0, x0 + size):
              if img[yy, xx] > best:
                  best = img[yy, xx]
                  where = (yy, xx)
      return where


  def max_pool_backward(dout, x, size, stride):
      N, C, H, W = x.shape
      tops = range(0, H - size + 1, stride)
      lefts = range(0, W - size + 1, stride)
      result = np.zeros((N, C, H, W))
      for n in range(N):
          for ch in range(C):
              plane = np.zeros((H, W))
              for i, top in enumerate(tops):
                  for j, left in enumerate(lefts):
                      spot = find_winner(x[n, ch], top, left, size)
                      plane[spot] += dout[n, ch, i, j]
              result[n, ch] = plane
      return result
wrong:
- about: Starts the search at 0, which fails for a window of negative pixels.
  slips:
  - replace: best, where = -np.inf,
    with: best, where = 0,
    at:
    - best, where = 0, (y0, x0)
    kinds:
    - wrong-condition
    - other
- about: Reads the first channel's gradient for all, and misses the last row of windows when it fits exactly.
  slips:
  - replace: dout[n, ch, i, j]
    with: dout[n, 0, i, j]
    at:
    - plane[spot] += dout[n, 0, i, j]
    kinds:
    - wrong-index
  - replace: range(0, H - size + 1, stride)
    with: range(0, H - size, stride)
    at:
    - tops = range(0, H - size, stride)
    kinds:
    - wrong-index
- about: Clears the plane once for each image, not for each channel.
  slips:
  - replace: |-
      for ch in range(C):
                  plane = np.zeros((H, W))
    with: |-
      plane = np.zeros((H, W))
              for ch in range(C):
    at:
    - plane = np.zeros((H, W))
    - 'for ch in range(C):'
    kinds:
    - stale-gradient
- about: Never updates the best value so far.
  slips:
  - replace: |-
      best = img[yy, xx]
                      where = (yy, xx)
    with: where = (yy, xx)
    at:
    - 'if img[yy, xx] > best:'
    - where = (yy, xx)
    kinds:
    - wrong-condition
    - wrong-index
    - other
