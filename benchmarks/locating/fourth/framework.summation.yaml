right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          # YOUR CODE HERE
          raise NotImplementedError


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
          return np.sum(a, axis=self.axis)

      def gradient(self, out_grad, a):
          kept = np.sum(a, axis=self.axis, keepdims=True).shape
          g = np.reshape(out_grad, kept)
          grad_a = g * np.ones_like(a)
          return (grad_a,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
  - about: "Shares the gradient out among the terms, as for a mean."
    slips:
      - replace: "grad_a = g * np.ones_like(a)"
        with: "grad_a = g * np.ones_like(a) / a.shape[self.axis]"
        at: ["grad_a = g * np.ones_like(a) / a.shape[self.axis]"]
        kinds: ["wrong-scale", "wrong-local-derivative"]
