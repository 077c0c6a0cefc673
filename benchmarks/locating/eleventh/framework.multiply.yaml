right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          partials = (b, a)
          return tuple(np.multiply(out_grad, p) for p in partials)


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
- about: Gives each operand its own value as its slope.
  slips:
  - replace: partials = (b, a)
    with: partials = (a, b)
    at:
    - partials = (a, b)
    kinds:
    - swapped-operands
    - wrong-variable
