right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          left = np.multiply(out_grad, b)
          right = np.multiply(out_grad, a)
          return (left, right)


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          raise NotImplementedError

      def gradient(self, out_grad, a, b):
          raise NotImplementedError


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
- about: "Returns the two gradients in the wrong order."
  slips:
  - replace: "(left, right)"
    with: "(right, left)"
    at:
    - "return (right, left)"
    kinds: [swapped-operands]
