right: |
  import numpy as np

  from .autograd import Op


  class MatMul(Op):
      def compute(self, a, b):
          return np.dot(a, b)

      def gradient(self, out_grad, a, b):
          wrt_a = np.zeros(a.shape)
          wrt_b = np.zeros(b.shape)
          for k in range(a.shape[1]):
              wrt_a[:, k] = np.dot(out_grad, b[k])
              wrt_b[k] = np.dot(a[:, k], out_grad)
          return (wrt_a, wrt_b)


  def matmul(a, b):
      return MatMul()(a, b)
wrong:
- about: Leaves b's line outside the loop.
  slips:
  - replace: '            wrt_b[k] ='
    with: '        wrt_b[k] ='
    at:
    - wrt_b[k] = np.dot(a[:, k], out_grad)
    kinds:
    - missing-gradient
    - wrong-index
