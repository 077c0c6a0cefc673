right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          raise NotImplementedError


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          return np.matmul(a, b)

      def gradient(self, out_grad, a, b):
          # (N, M) x (M, D) and (D, N) x (N, M)
          grad_a = np.matmul(out_grad, np.transpose(b))
          grad_b = np.matmul(np.transpose(a), out_grad)
          return (grad_a, grad_b)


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
- about: Reshapes b to get the shapes to fit, instead of transposing it.
  slips:
  - replace: np.transpose(b))
    with: b.reshape(b.shape[1], b.shape[0]))
    at:
    - grad_a = np.matmul(out_grad, b.reshape(b.shape[1], b.shape[0]))
    kinds:
    - misplaced-transpose
