right: |
  import numpy as np

  from .autograd import Op


  def flip(m):
      return np.swapaxes(m, -1, -2)


  class MatMul(Op):
      def compute(self, a, b):
          return np.matmul(a, b)

      def gradient(self, out_grad, a, b):
          da = np.matmul(out_grad, flip(b))
          db = np.matmul(flip(a), out_grad)
          return da, db


  def matmul(a, b):
      return MatMul()(a, b)
wrong:
- about: Returns the shares in the wrong order.
  slips:
  - replace: return da, db
    with: return db, da
    at:
    - return db, da
    kinds:
    - swapped-operands
