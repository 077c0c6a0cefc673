right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          partials = [b, a]
          shares = [np.multiply(out_grad, p) for p in partials]
          return tuple(shares)


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          raise NotImplementedError

      def gradient(self, out_grad, a, b):
          raise NotImplementedError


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
- about: Lists the partial derivatives in the operands' own order.
  slips:
  - replace: '[b, a]'
    with: '[a, b]'
    at:
    - partials = [a, b]
    kinds:
    - swapped-operands
