right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, lhs, rhs):
          d_lhs = np.multiply(out_grad, rhs)
          d_rhs = np.multiply(out_grad, lhs)
          return d_lhs, d_rhs


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          return np.einsum("ik,kj->ij", a, b)

      def gradient(self, out_grad, a, b):
          grad_a = np.dot(out_grad, b.transpose())
          grad_b = np.dot(a.transpose(), out_grad)
          return grad_a, grad_b


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, axis=self.axis)

      def gradient(self, out_grad, a):
          kept = list(a.shape)
          kept[self.axis] = 1
          g = out_grad.reshape(kept)
          spread = g * np.ones(a.shape)
          return (spread,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Shares the gradient out as for a mean.
  slips:
  - replace: g * np.ones(a.shape)
    with: g * np.ones(a.shape) / a.shape[self.axis]
    at:
    - spread = g * np.ones(a.shape) / a.shape[self.axis]
    kinds:
    - wrong-scale
    - wrong-local-derivative
