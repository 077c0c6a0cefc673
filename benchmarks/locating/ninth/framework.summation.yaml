right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          return (b * out_grad, a * out_grad)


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
          grad = np.stack(copies, axis=self.axis)
          return (grad,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: "Shares the gradient out among the summands, as for a mean."
  slips:
  - replace: "[out_grad] * n"
    with: "[out_grad / n] * n"
    at:
    - "copies = [out_grad / n] * n"
    kinds: [wrong-scale]
