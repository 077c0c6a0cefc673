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


  def winner(window):
      best_r, best_c = 0, 0
      best = -np.inf
      for r in range(window.shape[0]):
          for c in range(window.shape[1]):
              if window[r, c] > best:
                  best = window[r, c]
                  best_r, best_c = r, c
      return best_r, best_c


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      images, channels, out_rows, out_cols = dout.shape
      for img in range(images):
          for ch in range(channels):
              for i in range(out_rows):
                  for j in range(out_cols):
                      y0 = i * stride
                      x0 = j * stride
                      dy, dc = winner(x[img, ch, y0:y0 + size, x0:x0 + size])
                      row, col = y0 + dy, x0 + dc
                      dx[img, ch, row, col] += dout[img, ch, i, j]
      return dx
wrong:
- about: "Starts the running maximum at 0, so all-negative windows go wrong."
  slips:
  - replace: "best = -np.inf"
    with: "best = 0"
    at: ["best = 0"]
    kinds: ["wrong-condition", "wrong-index"]
- about: "Offsets the winner by the output position instead of the window's corner."
  slips:
  - replace: "y0 + dy, x0 + dc"
    with: "i + dy, j + dc"
    at: ["row, col = i + dy, j + dc"]
    kinds: ["wrong-index", "wrong-variable"]
- about: "Assumes that the output is square."
  slips:
  - replace: "for j in range(out_cols)"
    with: "for j in range(out_rows)"
    at: ["for j in range(out_rows):"]
    kinds: ["wrong-index", "wrong-variable"]
- about: "Steps down by the window size, and overwrites a pixel that wins twice."
  slips:
  - replace: "y0 = i * stride"
    with: "y0 = i * size"
    at: ["y0 = i * size"]
    kinds: ["wrong-index", "wrong-variable"]
  - replace: "col] += dout"
    with: "col] = dout"
    at: ["dx[img, ch, row, col] = dout[img, ch, i, j]"]
    kinds: ["overwritten-gradient"]
