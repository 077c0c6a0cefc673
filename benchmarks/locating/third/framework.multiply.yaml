right: |
  import numpy as np

  from .autograd import Op


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          shares = []
          for other in (b, a):
              share = out_grad * other
              shares.append(share)
          return tuple(shares)


  def multiply(a, b):
      return Multiply()(a, b)
wrong:
- about: Carries the first product into the second share.
  slips:
  - replace: |2-
                  share = out_grad * other
                  shares.append(share)
    with: |2-
                  out_grad = out_grad * other
                  shares.append(out_grad)
    at:
    - out_grad = out_grad * other
    - shares.append(out_grad)
    kinds:
    - wrong-variable
    - wrong-local-derivative
