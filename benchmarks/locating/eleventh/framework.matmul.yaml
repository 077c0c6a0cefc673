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
          wrt_a = np.einsum("nm,dm->nd", out_grad, b)
          wrt_b = np.einsum("nd,nm->dm", a, out_grad)
          return wrt_a, wrt_b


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
- about: Writes the output subscripts of b's gradient in the wrong order.
  slips:
  - replace: nd,nm->dm
    with: nd,nm->md
    at:
    - wrt_b = np.einsum("nd,nm->md", a, out_grad)
    kinds:
    - misplaced-transpose
    - wrong-shape
