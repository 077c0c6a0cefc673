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
          copies = [out_grad] * a.shape[self.axis]
          stacked = np.stack(copies, axis=self.axis)
          return (stacked,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Stacks the copies in front and reshapes them to fit.
  slips:
  - replace: np.stack(copies, axis=self.axis)
    with: np.stack(copies).reshape(a.shape)
    at:
    - stacked = np.stack(copies).reshape(a.shape)
    kinds:
    - wrong-axis
    - misplaced-transpose
