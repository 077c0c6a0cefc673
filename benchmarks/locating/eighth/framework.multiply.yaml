right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          partials = (b, a)
          return tuple(np.multiply(out_grad, p) for p in partials)


  def multiply(a, b):
      return Multiply()(a, b)


  def matmul(a, b):
      raise NotImplementedError  # later


  def summation(a, axis):
      raise NotImplementedError  # later
wrong:
- about: Lists the partial derivatives in the operands' own order.
  slips:
  - replace: partials = (b, a)
    with: partials = (a, b)
    at:
    - partials = (a, b)
    kinds:
    - swapped-operands
