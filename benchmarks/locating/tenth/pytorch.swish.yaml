right: |
  import torch


  def logistic(t):
      return 1.0 / (1.0 + torch.exp(-t))


  class Swish(torch.autograd.Function):
      """x times the sigmoid of x."""

      @staticmethod
      def forward(ctx, x):
          sig = logistic(x)
          y = x * sig
          ctx.save_for_backward(sig, y)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          sig, y = ctx.saved_tensors
          # formula from the Swish paper
          local = y + sig * (1 - y)
          return local * grad_output
wrong:
- about: Saves x in place of the output.
  slips:
  - replace: save_for_backward(sig, y)
    with: save_for_backward(sig, x)
    at:
    - ctx.save_for_backward(sig, x)
    - sig, y = ctx.saved_tensors
    kinds:
    - wrong-variable
- about: Mixes the formula up with the sigmoid's own slope.
  slips:
  - replace: sig * (1 - y)
    with: sig * (1 - sig)
    at:
    - local = y + sig * (1 - sig)
    kinds:
    - wrong-local-derivative
    - wrong-variable
