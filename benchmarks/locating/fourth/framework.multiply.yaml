right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          partials = [b, a]
          return tuple(out_grad * d for d in partials)


  def multiply(a, b):
      return Multiply()(a, b)


  class MatMul(Op):
      def compute(self, a, b):
          # YOUR CODE HERE
          raise NotImplementedError

      def gradient(self, out_grad, a, b):
          # YOUR CODE HERE
          raise NotImplementedError


  def matmul(a, b):
      return MatMul()(a, b)


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          # YOUR CODE HERE
          raise NotImplementedError

      def gradient(self, out_grad, a):
          # YOUR CODE HERE
          raise NotImplementedError


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
  - about: "Lists the partial derivatives in the order of the operands."
    slips:
      - replace: "partials = [b, a]"
        with: "partials = [a, b]"
        at: ["partials = [a, b]"]
        kinds: ["swapped-operands"]
