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
          return np.einsum("nd,dm->nm", a, b)

      def gradient(self, out_grad, a, b):
          grad_a = np.einsum("nm,dm->nd", out_grad, b)
          grad_b = np.einsum("nd,nm->dm", a, out_grad)
          return grad_a, grad_b


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, axis=self.axis)

      def gradient(self, out_grad, a):
          raise NotImplementedError


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: The einsum for b's gradient writes its output transposed.
  slips:
  - replace: nd,nm->dm
    with: nd,nm->md
    at:
    - grad_b = np.einsum("nd,nm->md", a, out_grad)
    kinds:
    - misplaced-transpose
    - wrong-shape
