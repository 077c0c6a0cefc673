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
          return a.dot(b)

      def gradient(self, out_grad, a, b):
          return out_grad.dot(b.T), a.T.dot(out_grad)


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, axis=self.axis)

      def gradient(self, out_grad, a):
          copies = [out_grad] * a.shape[self.axis]
          grad = np.stack(copies, axis=self.axis)
          return (grad.reshape(a.shape),)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Always stacks the copies along the first axis, which the reshape then hides.
  slips:
  - replace: np.stack(copies, axis=self.axis)
    with: np.stack(copies)
    at:
    - grad = np.stack(copies)
    kinds:
    - wrong-axis
