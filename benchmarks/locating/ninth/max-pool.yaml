right: |
  import numpy as np


  def find_winner(plane, r0, c0, size):
      best_r, best_c = r0, c0
      best = -np.inf
      for r in range(r0, r0 + size):
          for c in range(c0, c0 + size):
              if plane[r, c] > best:
                  best = plane[r, c]
                  best_r, best_c = r, c
      return best_r, best_c


  def max_pool_backward(dout, x, size, stride):
      batch, channels, outH, outW = dout.shape
      dx = np.zeros(x.shape)
      for n in range(batch):
          for ch in range(channels):
              for i in range(outH):
                  for j in range(outW):
                      r, c = find_winner(x[n, ch], i * stride, j * stride, size)
                      dx[n, ch, r, c] += dout[n, ch, i, j]
      return dx
wrong:
- about: "Starts the running maximum at zero, which fails in an all-negative window."
  slips:
  - replace: "best = -np.inf"
    with: "best = 0"
    at:
    - "best = 0"
    kinds: [wrong-condition, wrong-index]
- about: "Steps the windows by their size instead of the stride."
  slips:
  - replace: "i * stride, j * stride"
    with: "i * size, j * size"
    at:
    - "r, c = find_winner(x[n, ch], i * size, j * size, size)"
    kinds: [wrong-index, wrong-variable]
- about: "Never updates the running maximum, so the last pixel always wins."
  slips:
  - replace: "best = plane[r, c]\n                best_r, best_c = r, c"
    with: "best_r, best_c = r, c"
    at:
    - "if plane[r, c] > best:"
    - "best_r, best_c = r, c"
    kinds: [wrong-condition, wrong-index]
- about: "Misses the last column of each window, and overwrites a pixel that wins twice."
  slips:
  - replace: "range(c0, c0 + size)"
    with: "range(c0, c0 + size - 1)"
    at:
    - "for c in range(c0, c0 + size - 1):"
    kinds: [wrong-index]
  - replace: "+= dout[n"
    with: "= dout[n"
    at:
    - "dx[n, ch, r, c] = dout[n, ch, i, j]"
    kinds: [overwritten-gradient]
