right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          grad_a = np.multiply(b, out_grad)
          grad_b = np.multiply(a, out_grad)
          return grad_a, grad_b


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          return np.einsum("nd,dm->nm", a, b)

      def gradient(self, out_grad, a, b):
          lhs = np.dot(out_grad, b.transpose())
          rhs = np.dot(a.transpose(), out_grad)
          return lhs, rhs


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
          column = out_grad.reshape(kept)
          copies = np.repeat(column, a.shape[self.axis], axis=self.axis)
          return (copies,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: "Always puts the lost axis back at the end."
  slips:
  - replace: "kept[self.axis] = 1"
    with: "kept[-1] = 1"
    at: ["kept[-1] = 1"]
    kinds: ["wrong-axis", "wrong-index"]
