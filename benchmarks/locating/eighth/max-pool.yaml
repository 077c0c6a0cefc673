right: |
  import numpy as np


  def find_winner(image, top, left, size):
      best_row = top
      best_col = left
      for r in range(top, top + size):
          for c in range(left, left + size):
              if image[r][c] > image[best_row][best_col]:
                  best_row = r
                  best_col = c
      return best_row, best_col


  def max_pool_backward(dout, x, size, stride):
      """Return dx. dout has the shape of the output."""
      dx = np.zeros(x.shape)
      N, C, out_h, out_w = dout.shape
      for n in range(N):
          for ch in range(C):
              picture = x[n][ch]
              for i in range(out_h):
                  for j in range(out_w):
                      top = i * stride
                      left = j * stride
                      row, col = find_winner(picture, top, left, size)
                      dx[n, ch, row, col] += dout[n, ch, i, j]
      return dx
wrong:
- about: The search stops one column short of the window's edge.
  slips:
  - replace: range(left, left + size)
    with: range(left, left + size - 1)
    at:
    - 'for c in range(left, left + size - 1):'
    kinds:
    - wrong-index
- about: Compares each pixel with the window's corner instead of the best so far.
  slips:
  - replace: '> image[best_row][best_col]:'
    with: '> image[top][left]:'
    at:
    - 'if image[r][c] > image[top][left]:'
    kinds:
    - wrong-condition
    - wrong-variable
    - wrong-index
- about: The return is indented into the batch loop, so only the first image gets a gradient.
  slips:
  - replace: |-
      dout[n, ch, i, j]
          return dx
    with: |-
      dout[n, ch, i, j]
              return dx
    at:
    - return dx
    kinds:
    - missing-gradient
    - wrong-index
- about: Passes the stride as the window's size, and overwrites when a pixel wins twice.
  slips:
  - replace: find_winner(picture, top, left, size)
    with: find_winner(picture, top, left, stride)
    at:
    - row, col = find_winner(picture, top, left, stride)
    kinds:
    - wrong-variable
    - wrong-index
  - replace: col] += dout
    with: col] = dout
    at:
    - dx[n, ch, row, col] = dout[n, ch, i, j]
    kinds:
    - overwritten-gradient
