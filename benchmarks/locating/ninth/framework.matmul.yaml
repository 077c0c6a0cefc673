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
          return np.einsum("ij,jk->ik", a, b)

      def gradient(self, out_grad, a, b):
          grad_a = np.einsum("ik,jk->ij", out_grad, b)
          grad_b = np.einsum("ij,ik->jk", a, out_grad)
          return grad_a, grad_b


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
- about: "Mistypes an index, so the two factors are summed separately instead of contracted."
  slips:
  - replace: "\"ij,ik->jk\""
    with: "\"ij,lk->jk\""
    at:
    - "grad_b = np.einsum(\"ij,lk->jk\", a, out_grad)"
    kinds: [wrong-index, wrong-axis]
