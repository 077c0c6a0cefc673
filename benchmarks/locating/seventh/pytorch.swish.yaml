right: |
  import torch


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          sig = 1 / (1 + torch.exp(-x))
          y = x * sig
          ctx.save_for_backward(sig, y)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          sig, y = ctx.saved_tensors
          # swish' = swish + sigmoid * (1 - swish)
          deriv = y + sig * (1 - y)
          return deriv * grad_output
wrong:
- about: "Returns the local derivative alone."
  slips:
  - replace: "return deriv * grad_output"
    with: "return deriv"
    at:
    - "return deriv"
    kinds: [upstream-ignored]
- about: "Loses the minus in the sigmoid's exponent."
  slips:
  - replace: "torch.exp(-x)"
    with: "torch.exp(x)"
    at:
    - "sig = 1 / (1 + torch.exp(x))"
    kinds: [wrong-forward, wrong-sign]
