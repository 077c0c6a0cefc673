right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          local = (b, a)
          return tuple(np.multiply(out_grad, d) for d in local)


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
- about: "Gives each factor its own value as its derivative."
  slips:
  - replace: "local = (b, a)"
    with: "local = (a, b)"
    at:
    - "local = (a, b)"
    kinds: [swapped-operands, wrong-variable]
