right: |
  import torch


  class Swish(torch.autograd.Function):
      """x times the sigmoid of x."""

      @staticmethod
      def forward(ctx, x):
          gate = x.sigmoid()
          y = x * gate
          ctx.save_for_backward(gate, y)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          gate, y = ctx.saved_tensors
          # form from the Swish paper
          local = y + gate * (1 - y)
          return grad_output.mul(local)
wrong:
- about: Saves the input where the backward pass expects the output.
  slips:
  - replace: save_for_backward(gate, y)
    with: save_for_backward(gate, x)
    at:
    - ctx.save_for_backward(gate, x)
    - gate, y = ctx.saved_tensors
    kinds:
    - wrong-variable
- about: Misremembers the formula, with the gate in the bracket.
  slips:
  - replace: gate * (1 - y)
    with: gate * (1 - gate)
    at:
    - local = y + gate * (1 - gate)
    kinds:
    - wrong-local-derivative
    - wrong-variable
