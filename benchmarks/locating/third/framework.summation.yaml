right: |
  import numpy as np

  from .autograd import Op


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          total = np.sum(a, axis=self.axis)
          return total

      def gradient(self, out_grad, a):
          if self.axis is None:
              return (np.full(a.shape, out_grad),)
          copies = a.shape[self.axis]
          stacked = np.stack([out_grad] * copies, axis=self.axis)
          return (stacked,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Always stacks on the first axis, and reshapes to fit.
  slips:
  - replace: np.stack([out_grad] * copies, axis=self.axis)
    with: np.stack([out_grad] * copies).reshape(a.shape)
    at:
    - stacked = np.stack([out_grad] * copies).reshape(a.shape)
    kinds:
    - wrong-axis
