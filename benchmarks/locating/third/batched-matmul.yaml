right: |
  import numpy as np


  def source(index, batch_shape):
      tail = index[len(index) - len(batch_shape) :]
      return tuple(0 if n == 1 else i for i, n in zip(tail, batch_shape))


  def matmul_backward(dout, a, b):
      grad_a, grad_b = np.zeros(a.shape), np.zeros(b.shape)
      for idx in np.ndindex(dout.shape[:-2]):
          ia = source(idx, a.shape[:-2])
          ib = source(idx, b.shape[:-2])
          grad_a[ia] += dout[idx] @ b[ib].T
          grad_b[ib] += a[ia].T @ dout[idx]
      return grad_a, grad_b
wrong:
- about: A shared b keeps only the last product's gradient.
  slips:
  - replace: grad_b[ib] +=
    with: grad_b[ib] =
    at:
    - grad_b[ib] = a[ia].T @ dout[idx]
    kinds:
    - overwritten-gradient
- about: Lines the batch axes up on the left.
  slips:
  - replace: index[len(index) - len(batch_shape) :]
    with: 'index[: len(batch_shape)]'
    at:
    - 'tail = index[: len(batch_shape)]'
    kinds:
    - wrong-index
    - wrong-axis
