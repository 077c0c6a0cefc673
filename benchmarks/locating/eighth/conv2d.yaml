right: |
  import numpy as np
  from numpy.lib.stride_tricks import sliding_window_view


  def _patches(padded, kh, kw, stride):
      """(N, C, OH, OW, KH, KW), as a view."""
      view = sliding_window_view(padded, (kh, kw), axis=(2, 3))
      return view[:, :, ::stride, ::stride]


  def _fold(cols, shape, stride):
      """The adjoint of _patches: loops over the taps, not over the pixels."""
      oh, ow, kh, kw = cols.shape[2:]
      image = np.zeros(shape)
      for u in range(kh):
          rows = slice(u, u + stride * oh, stride)
          for v in range(kw):
              columns = slice(v, v + stride * ow, stride)
              image[:, :, rows, columns] += cols[..., u, v]
      return image


  def conv2d_backward(dout, x, w, b, stride, pad):
      """Return (dx, dw, db). dout has the shape of the output."""
      height, width = x.shape[2:]
      kh, kw = w.shape[2:]
      padded = np.pad(x, ((0, 0), (0, 0), (pad, pad), (pad, pad)))

      db = dout.sum(axis=(0, 2, 3))
      dw = np.einsum("nfij,ncijuv->fcuv", dout, _patches(padded, kh, kw, stride))
      dcols = np.einsum("nfij,fcuv->ncijuv", dout, w)
      dpadded = _fold(dcols, padded.shape, stride)
      dx = dpadded[:, :, pad:pad + height, pad:pad + width]
      return dx, dw, db
wrong:
- about: Overlapping windows overwrite each other's gradient.
  slips:
  - replace: columns] += cols
    with: columns] = cols
    at:
    - image[:, :, rows, columns] = cols[..., u, v]
    kinds:
    - overwritten-gradient
- about: Crops with pad:-pad, which is empty when pad is 0.
  slips:
  - replace: pad:pad + height, pad:pad + width]
    with: pad:-pad, pad:-pad]
    at:
    - dx = dpadded[:, :, pad:-pad, pad:-pad]
    kinds:
    - wrong-index
    - wrong-shape
- about: Flips the filter, as in the full-convolution formula, though scattering needs no flip.
  slips:
  - replace: ncijuv", dout, w)
    with: ncijuv", dout, w[:, :, ::-1, ::-1])
    at:
    - dcols = np.einsum("nfij,fcuv->ncijuv", dout, w[:, :, ::-1, ::-1])
    kinds:
    - wrong-index
    - wrong-local-derivative
- about: Averages the bias's gradient, and crops from the corner instead of after the padding.
  slips:
  - replace: dout.sum(axis=(0, 2, 3))
    with: dout.sum(axis=(2, 3)).mean(axis=0)
    at:
    - db = dout.sum(axis=(2, 3)).mean(axis=0)
    kinds:
    - wrong-scale
  - replace: dpadded[:, :, pad:pad + height, pad:pad + width]
    with: dpadded[:, :, :height, :width]
    at:
    - dx = dpadded[:, :, :height, :width]
    kinds:
    - wrong-index
