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
          return np.matmul(a, b)

      def gradient(self, out_grad, a, b):
          at = np.transpose(a)
          bt = np.transpose(b)
          return out_grad @ bt, at @ out_grad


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
  - about: "Reshapes where a transpose is due."
    slips:
      - replace: "bt = np.transpose(b)"
        with: "bt = b.reshape(b.shape[::-1])"
        at: ["bt = b.reshape(b.shape[::-1])"]
        kinds: ["misplaced-transpose"]
