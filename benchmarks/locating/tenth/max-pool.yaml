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


  def find_winner(img, row0, col0, size):
      best = -float("inf")
      best_at = (row0, col0)
      for r in range(row0, row0 + size):
          for c in range(col0, col0 + size):
              if img[r][c] > best:
                  best = img[r][c]
                  best_at = (r, c)
      return best_at


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      for n in range(x.shape[0]):
          for ch in range(x.shape[1]):
              for i in range(dout.shape[2]):
                  for j in range(dout.shape[3]):
                      wr, wc = find_winner(x[n][ch], i * stride, j * stride, size)
                      dx[n, ch, wr, wc] += dout[n, ch, i, j]
      return dx
wrong:
- about: Starts the search at 0, so a window of negatives goes to its corner.
  slips:
  - replace: best = -float("inf")
    with: best = 0
    at:
    - best = 0
    - 'if img[r][c] > best:'
    kinds:
    - wrong-condition
    - wrong-index
- about: Never updates the best value, so the last pixel always wins.
  slips:
  - replace: |2
                      best = img[r][c]
    with: ''
    at:
    - 'if img[r][c] > best:'
    - best_at = (r, c)
    kinds:
    - wrong-condition
    - wrong-index
- about: Passes the stride as the window's size.
  slips:
  - replace: j * stride, size)
    with: j * stride, stride)
    at:
    - wr, wc = find_winner(x[n][ch], i * stride, j * stride, stride)
    kinds:
    - wrong-variable
    - wrong-index
- about: The search misses the last column, and a second win overwrites the first.
  slips:
  - replace: col0 + size)
    with: col0 + size - 1)
    at:
    - 'for c in range(col0, col0 + size - 1):'
    kinds:
    - wrong-index
  - replace: wc] += dout
    with: wc] = dout
    at:
    - dx[n, ch, wr, wc] = dout[n, ch, i, j]
    kinds:
    - overwritten-gradient
