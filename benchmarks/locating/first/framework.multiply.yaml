right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          return out_grad * b, out_grad * a


  def multiply(a, b):
      return Multiply()(a, b)
wrong:
- about: Gives each operand its own value.
  slips:
  - replace: out_grad * b, out_grad * a
    with: out_grad * a, out_grad * b
    at:
    - return out_grad * a, out_grad * b
    kinds:
    - swapped-operands
