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
          return np.dot(a, b)

      def gradient(self, out_grad, a, b):
          return np.dot(out_grad, b.T), np.dot(a.T, out_grad)


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, axis=self.axis)

      def gradient(self, out_grad, a):
          how_many = a.shape[self.axis]
          copies = [out_grad] * how_many
          spread = np.stack(copies, axis=self.axis)
          return (spread,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Shares the gradient out among the summed elements, as for a mean.
  slips:
  - replace: '[out_grad] * how_many'
    with: '[out_grad / how_many] * how_many'
    at:
    - copies = [out_grad / how_many] * how_many
    kinds:
    - wrong-scale
