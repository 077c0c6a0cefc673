right: |
  import torch


  class Swish(torch.autograd.Function):
      """x times the sigmoid of x."""

      @staticmethod
      def forward(ctx, x):
          gate = 1 / (1 + torch.exp(-x))
          y = x * gate
          ctx.save_for_backward(gate, y)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          gate, y = ctx.saved_tensors
          local = gate + y * (1 - gate)
          return local * grad_output
wrong:
- about: Saves the input where the backward pass expects the output.
  slips:
  - replace: save_for_backward(gate, y)
    with: save_for_backward(gate, x)
    at:
    - ctx.save_for_backward(gate, x)
    - local = gate + y * (1 - gate)
    - gate, y = ctx.saved_tensors
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Keeps only one term of the product rule.
  slips:
  - replace: gate + y * (1 - gate)
    with: y * (1 - gate)
    at:
    - local = y * (1 - gate)
    kinds:
    - missing-term
    - wrong-local-derivative
