right: |
  import numpy as np

  from .autograd import Op


  def unbroadcast(grad, shape):
      while grad.ndim > len(shape):
          grad = grad.sum(axis=0)
      for axis, size in enumerate(shape):
          if size == 1:
              grad = grad.sum(axis=axis, keepdims=True)
      return grad


  class Multiply(Op):
      def compute(self, a, b):
          return a * b

      def gradient(self, out_grad, a, b):
          left = unbroadcast(np.multiply(out_grad, b), a.shape)
          right = unbroadcast(np.multiply(out_grad, a), b.shape)
          return (left, right)


  def multiply(a, b):
      return Multiply()(a, b)
wrong:
- about: Leaves the incoming gradient out of the second share.
  slips:
  - replace: np.multiply(out_grad, a)
    with: a
    at:
    - right = unbroadcast(a, b.shape)
    kinds:
    - upstream-ignored
