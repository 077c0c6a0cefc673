right: |
  import numpy as np


  def stretched_axes(big, small):
      found = []
      for k in range(1, len(small) + 1):
          if small[-k] == 1 and big[-k] > 1:
              found.append(-k)
      return found


  def unbroadcast(dout, shape):
      grad = np.asarray(dout)
      for ax in stretched_axes(grad.shape, shape):
          grad = np.sum(grad, axis=ax, keepdims=True)
      n_new = grad.ndim - len(shape)
      return np.sum(grad, axis=tuple(range(n_new)))
wrong:
- about: Never looks at the first axis of the shape.
  slips:
  - replace: range(1, len(small) + 1)
    with: range(1, len(small))
    at:
    - 'for k in range(1, len(small)):'
    kinds:
    - wrong-index
    - wrong-axis
    - wrong-shape
- about: Each sum starts again from dout.
  slips:
  - replace: np.sum(grad, axis=ax,
    with: np.sum(dout, axis=ax,
    at:
    - grad = np.sum(dout, axis=ax, keepdims=True)
    kinds:
    - wrong-variable
    - wrong-shape
