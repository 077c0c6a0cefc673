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


  def winners(block):
      # block is (N, C, size, size); ties share equally
      best = block.max(axis=(2, 3), keepdims=True)
      hits = (block == best).astype(float)
      return hits / hits.sum(axis=(2, 3), keepdims=True)


  def max_pool_backward(dout, x, size, stride):
      dx = np.zeros_like(x, dtype=float)
      for i in range(dout.shape[2]):
          for j in range(dout.shape[3]):
              ys = slice(i * stride, i * stride + size)
              xs = slice(j * stride, j * stride + size)
              share = winners(x[:, :, ys, xs])
              upstream = dout[:, :, i, j][:, :, None, None]
              dx[:, :, ys, xs] += share * upstream
      return dx
wrong:
- about: "Gives every tied pixel the whole gradient."
  slips:
  - replace: "return hits / hits.sum(axis=(2, 3), keepdims=True)"
    with: "return hits"
    at:
    - "return hits"
    - "hits = (block == best).astype(float)"
    kinds: [wrong-scale, wrong-condition]
- about: "Takes the maximum across the channels too."
  slips:
  - replace: "block.max(axis=(2, 3)"
    with: "block.max(axis=(1, 2, 3)"
    at:
    - "best = block.max(axis=(1, 2, 3), keepdims=True)"
    kinds: [wrong-axis, not-finite]
- about: "Assumes a square image in the loop over the columns."
  slips:
  - replace: "for j in range(dout.shape[3])"
    with: "for j in range(dout.shape[2])"
    at:
    - "for j in range(dout.shape[2]):"
    kinds: [wrong-index]
- about: "Overlapping windows overwrite each other, and ties are counted over the whole batch."
  slips:
  - replace: "xs] += share"
    with: "xs] = share"
    at:
    - "dx[:, :, ys, xs] = share * upstream"
    kinds: [overwritten-gradient]
  - replace: "hits.sum(axis=(2, 3), keepdims=True)"
    with: "hits.sum()"
    at:
    - "return hits / hits.sum()"
    kinds: [wrong-axis, wrong-scale]
