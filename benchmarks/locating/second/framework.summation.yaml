right: |
  import numpy as np

  from .autograd import Op


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return np.sum(a, self.axis)

      def gradient(self, out_grad, a):
          kept_shape = np.sum(a, self.axis, keepdims=True).shape
          column = np.reshape(out_grad, kept_shape)
          spread = np.broadcast_to(column, a.shape)
          return (spread.copy(),)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Shares the gradient out as for a mean.
  slips:
  - replace: np.broadcast_to(column, a.shape)
    with: np.broadcast_to(column, a.shape) / (a.size // column.size)
    at:
    - spread = np.broadcast_to(column, a.shape) / (a.size // column.size)
    kinds:
    - wrong-scale
    - wrong-local-derivative
