right: |
  import numpy as np

  from .autograd import Op


  class Summation(Op):
      def __init__(self, axis):
          self.axis = axis

      def compute(self, a):
          return a.sum(axis=self.axis)

      def gradient(self, out_grad, a):
          if self.axis is not None:
              out_grad = np.expand_dims(out_grad, self.axis)
          grad = out_grad * np.ones_like(a)
          return (grad,)


  def summation(a, axis):
      return Summation(axis)(a)
wrong:
- about: Returns ones without the incoming gradient.
  slips:
  - replace: out_grad * np.ones_like(a)
    with: np.ones_like(a)
    at:
    - grad = np.ones_like(a)
    kinds:
    - upstream-ignored
