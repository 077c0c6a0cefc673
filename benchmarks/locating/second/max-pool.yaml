right: |
  import numpy as np


  def winners(patch):
      best = patch.max(axis=(2, 3), keepdims=True)
      hit = patch == best
      return hit / hit.sum(axis=(2, 3), keepdims=True)


  def max_pool_backward(dout, x, size, stride):
      out_h, out_w = dout.shape[2], dout.shape[3]
      grad = np.zeros_like(x, dtype=float)
      for row in range(out_h):
          r0 = row * stride
          r1 = r0 + size
          for col in range(out_w):
              c0 = col * stride
              c1 = c0 + size
              share = winners(x[:, :, r0:r1, c0:c1])
              upstream = dout[:, :, row, col][:, :, None, None]
              grad[:, :, r0:r1, c0:c1] += share * upstream
      return grad
wrong:
- about: Every tied pixel gets the whole gradient.
  slips:
  - replace: return hit / hit.sum(axis=(2, 3), keepdims=True)
    with: return hit
    at:
    - return hit
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Takes the maximum across the channels too.
  slips:
  - replace: patch.max(axis=(2, 3)
    with: patch.max(axis=(1, 2, 3)
    at:
    - best = patch.max(axis=(1, 2, 3), keepdims=True)
    kinds:
    - wrong-axis
    - not-finite
- about: The window is as wide as the stride.
  slips:
  - replace: c1 = c0 + size
    with: c1 = c0 + stride
    at:
    - c1 = c0 + stride
    kinds:
    - wrong-variable
    - wrong-index
- about: Reads dout with row and column swapped, and assumes a square output.
  slips:
  - replace: dout[:, :, row, col]
    with: dout[:, :, col, row]
    at:
    - upstream = dout[:, :, col, row][:, :, None, None]
    kinds:
    - wrong-index
  - replace: range(out_w)
    with: range(out_h)
    at:
    - 'for col in range(out_h):'
    kinds:
    - wrong-index
    - wrong-variable
