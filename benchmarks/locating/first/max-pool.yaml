right: |
  import numpy as np


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      for n, c, i, j in np.ndindex(dout.shape):
          top, left = i * stride, j * stride
          window = x[n, c, top : top + size, left : left + size]
          u, v = np.unravel_index(window.argmax(), window.shape)
          dx[n, c, top + u, left + v] += dout[n, c, i, j]
      return dx
wrong:
- about: A pixel that wins twice keeps only the last gradient.
  slips:
  - replace: += dout
    with: = dout
    at:
    - dx[n, c, top + u, left + v] = dout[n, c, i, j]
    kinds:
    - overwritten-gradient
- about: Uses the position within the window as the position in the image.
  slips:
  - replace: top + u, left + v
    with: u, v
    at:
    - dx[n, c, u, v] += dout[n, c, i, j]
    kinds:
    - wrong-index
- about: Steps by the window's size.
  slips:
  - replace: i * stride, j * stride
    with: i * size, j * size
    at:
    - top, left = i * size, j * size
    kinds:
    - wrong-variable
    - wrong-index
- about: Swaps the row and column of the winner, and multiplies by its value.
  slips:
  - replace: u, v = np
    with: v, u = np
    at:
    - v, u = np.unravel_index(window.argmax(), window.shape)
    kinds:
    - wrong-index
  - replace: += dout[n, c, i, j]
    with: += dout[n, c, i, j] * window.max()
    at:
    - dx[n, c, top + u, left + v] += dout[n, c, i, j] * window.max()
    kinds:
    - wrong-local-derivative
