right: |
  import numpy as np


  def conv2d_backward(dout, x, w, b, stride, pad):
      xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))
      oh, ow = dout.shape[2:]
      gx = np.zeros_like(xp, dtype=float)
      gw = np.zeros_like(w, dtype=float)
      for u in range(w.shape[2]):
          for v in range(w.shape[3]):
              rs = slice(u, u + stride * oh, stride)
              cs = slice(v, v + stride * ow, stride)
              gw[:, :, u, v] = np.einsum("nfij,ncij->fc", dout, xp[:, :, rs, cs])
              gx[:, :, rs, cs] += np.einsum("nfij,fc->ncij", dout, w[:, :, u, v])
      if pad > 0:
          gx = gx[:, :, pad:-pad, pad:-pad]
      gb = np.einsum("nfij->f", dout)
      return gx, gw, gb
wrong:
- about: Assumes a square filter.
  slips:
  - replace: for v in range(w.shape[3])
    with: for v in range(w.shape[2])
    at:
    - 'for v in range(w.shape[2]):'
    kinds:
    - wrong-index
- about: Crops all the padding from the far edges.
  slips:
  - replace: gx[:, :, pad:-pad, pad:-pad]
    with: 'gx[:, :, : -2 * pad, : -2 * pad]'
    at:
    - 'gx = gx[:, :, : -2 * pad, : -2 * pad]'
    kinds:
    - wrong-index
- about: Pads with the edge's pixels in the backward pass.
  slips:
  - replace: (pad, pad), (pad, pad)))
    with: (pad, pad), (pad, pad)), mode="edge")
    at:
    - xp = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)), mode="edge")
    kinds:
    - other
    - wrong-forward
- about: Starts the columns at the row's offset, and multiplies the bias gradient by the bias.
  slips:
  - replace: slice(v, v + stride * ow, stride)
    with: slice(u, u + stride * ow, stride)
    at:
    - cs = slice(u, u + stride * ow, stride)
    kinds:
    - wrong-index
    - wrong-variable
  - replace: gb = np.einsum("nfij->f", dout)
    with: gb = np.einsum("nfij,f->f", dout, b)
    at:
    - gb = np.einsum("nfij,f->f", dout, b)
    kinds:
    - wrong-local-derivative
