right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          return out_grad * b, out_grad * a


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
          new_shape = list(a.shape)
          new_shape[self.axis] = 1
          g = out_grad.reshape(new_shape)
          copies = a.shape[self.axis]
          spread = np.repeat(g, copies, axis=self.axis)
          return (spread,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: "Shares the gradient among the summed elements, as for a mean."
  slips:
  - replace: "np.repeat(g, copies, axis=self.axis)"
    with: "np.repeat(g, copies, axis=self.axis) / copies"
    at:
    - "spread = np.repeat(g, copies, axis=self.axis) / copies"
    kinds: [wrong-scale]
