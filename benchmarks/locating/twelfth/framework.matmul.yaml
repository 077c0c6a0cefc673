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
          # a @ b is a sum of outer products, one for each k
          grad_a = np.zeros(a.shape)
          grad_b = np.zeros(b.shape)
          for k in range(a.shape[1]):
              grad_a[:, k] = out_grad.dot(b[k, :])
              grad_b[k, :] = a[:, k].dot(out_grad)
          return grad_a, grad_b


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
- about: Starts the loop at 1, as in MATLAB.
  slips:
  - replace: range(a.shape[1])
    with: range(1, a.shape[1])
    at:
    - 'for k in range(1, a.shape[1]):'
    kinds:
    - wrong-index
