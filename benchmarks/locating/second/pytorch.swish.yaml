right: |
  import torch


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          gate = x.sigmoid()
          y = x * gate
          ctx.save_for_backward(y, gate)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          y, gate = ctx.saved_tensors
          return grad_output * (y + gate * (1 - y))
wrong:
- about: Saves the input where the output is due.
  slips:
  - replace: save_for_backward(y, gate)
    with: save_for_backward(x, gate)
    at:
    - ctx.save_for_backward(x, gate)
    kinds:
    - wrong-variable
- about: Multiplies only the first term by the incoming gradient.
  slips:
  - replace: grad_output * (y + gate * (1 - y))
    with: grad_output * y + gate * (1 - y)
    at:
    - return grad_output * y + gate * (1 - y)
    kinds:
    - upstream-ignored
    - wrong-local-derivative
