right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          return b * out_grad, a * out_grad


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          return np.matmul(a, b)

      def gradient(self, out_grad, a, b):
          grad_lhs = np.einsum("nm,dm->nd", out_grad, b)
          grad_rhs = np.matmul(np.transpose(a), out_grad)
          return (grad_lhs, grad_rhs)


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          raise NotImplementedError

      def gradient(self, out_grad, a):
          raise NotImplementedError


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: "Transposes the wrong factor, so the second gradient comes out transposed."
  slips:
  - replace: "np.matmul(np.transpose(a), out_grad)"
    with: "np.matmul(np.transpose(out_grad), a)"
    at:
    - "grad_rhs = np.matmul(np.transpose(out_grad), a)"
    kinds: [misplaced-transpose, wrong-shape]
