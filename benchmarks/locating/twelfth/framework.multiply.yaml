right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          partials = [b, a]
          return tuple(np.multiply(out_grad, d) for d in partials)


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          return np.matmul(a, b)

      def gradient(self, out_grad, a, b):
          return np.matmul(out_grad, b.T), np.matmul(a.T, out_grad)


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, self.axis)

      def gradient(self, out_grad, a):
          return (np.expand_dims(out_grad, self.axis) + np.zeros_like(a),)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Each operand gets its own value as slope.
  slips:
  - replace: '[b, a]'
    with: '[a, b]'
    at:
    - partials = [a, b]
    kinds:
    - swapped-operands
