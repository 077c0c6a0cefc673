right: |
  import numpy as np

  from .autograd import Op


  class MatMul(Op):
      def compute(self, a, b):
          return a @ b

      def gradient(self, out_grad, a, b):
          grad_a = out_grad @ b.T
          grad_b = a.T @ out_grad
          return grad_a, grad_b


  def matmul(a, b):
      return MatMul()(a, b)
wrong:
- about: Builds b's gradient transposed.
  slips:
  - replace: a.T @ out_grad
    with: out_grad.T @ a
    at:
    - grad_b = out_grad.T @ a
    kinds:
    - misplaced-transpose
    - wrong-shape
