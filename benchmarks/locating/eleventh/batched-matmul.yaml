right: |
  import numpy as np

  from shape_utils import mT, reduce_to


  def matmul_backward(dout, a, b):
      full_da = np.matmul(dout, mT(b))
      full_db = np.matmul(mT(a), dout)
      return reduce_to(full_da, a.shape), reduce_to(full_db, b.shape)
others:
  shape_utils.py: |
    import numpy as np


    def mT(arr):
        """Transpose each matrix in a stack."""
        return np.swapaxes(arr, -1, -2)


    def reduce_to(grad, target):
        while grad.ndim > len(target):
            grad = grad.sum(axis=0)
        for ax, (have, want) in enumerate(zip(grad.shape, target)):
            if have != want:
                grad = grad.sum(axis=ax, keepdims=True)
        return grad
wrong:
- about: Transposes with .T, which reverses the batch axes too.
  slips:
  - replace: return np.swapaxes(arr, -1, -2)
    with: return arr.T
    at:
    - return arr.T
    kinds:
    - misplaced-transpose
    - wrong-axis
- about: Averages over stretched batch axes instead of summing.
  slips:
  - replace: grad.sum(axis=ax, keepdims=True)
    with: grad.mean(axis=ax, keepdims=True)
    at:
    - grad = grad.mean(axis=ax, keepdims=True)
    kinds:
    - wrong-scale
