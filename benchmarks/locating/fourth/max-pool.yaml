right: |
  import numpy as np


  def winner(window):
      flat = int(np.argmax(window))
      du, dv = divmod(flat, window.shape[1])
      return du, dv


  def plane_backward(g, img, size, stride):
      res = np.zeros(img.shape)
      for i in range(g.shape[0]):
          for j in range(g.shape[1]):
              y0, x0 = i * stride, j * stride
              u, v = winner(img[y0:y0 + size, x0:x0 + size])
              res[y0 + u, x0 + v] += g[i, j]
      return res


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros(x.shape)
      for n in range(x.shape[0]):
          for ch in range(x.shape[1]):
              dx[n, ch] = plane_backward(dout[n, ch], x[n, ch], size, stride)
      return dx
wrong:
  - about: "Swaps the winner's row and column."
    slips:
      - replace: "du, dv = divmod(flat, window.shape[1])"
        with: "du, dv = flat % window.shape[1], flat // window.shape[1]"
        at: ["du, dv = flat % window.shape[1], flat // window.shape[1]"]
        kinds: ["wrong-index", "misplaced-transpose"]
  - about: "Steps the windows by their size."
    slips:
      - replace: "y0, x0 = i * stride, j * stride"
        with: "y0, x0 = i * size, j * size"
        at: ["y0, x0 = i * size, j * size"]
        kinds: ["wrong-variable", "wrong-index"]
  - about: "Offsets the winner by the output's position."
    slips:
      - replace: "res[y0 + u, x0 + v] += g[i, j]"
        with: "res[i + u, j + v] += g[i, j]"
        at: ["res[i + u, j + v] += g[i, j]"]
        kinds: ["wrong-index", "wrong-variable"]
  - about: "Overwrites a pixel that wins twice, and stops one row early."
    slips:
      - replace: "res[y0 + u, x0 + v] += g[i, j]"
        with: "res[y0 + u, x0 + v] = g[i, j]"
        at: ["res[y0 + u, x0 + v] = g[i, j]"]
        kinds: ["overwritten-gradient"]
      - replace: "for i in range(g.shape[0]):"
        with: "for i in range((img.shape[0] - size) // stride):"
        at: ["for i in range((img.shape[0] - size) // stride):"]
        kinds: ["wrong-index", "missing-gradient"]
