right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          return (out_grad * b, out_grad * a)


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          return a.dot(b)

      def gradient(self, out_grad, a, b):
          return (out_grad.dot(b.T), a.T.dot(out_grad))


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, axis=self.axis)

      def gradient(self, out_grad, a):
          n = a.shape[self.axis]
          copies = [out_grad] * n
          da = np.stack(copies, axis=self.axis)
          return (da,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Shares the gradient out among the elements, as for a mean.
  slips:
  - replace: '[out_grad] * n'
    with: '[out_grad / n] * n'
    at:
    - copies = [out_grad / n] * n
    kinds:
    - wrong-scale
