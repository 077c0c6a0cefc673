right: |
  """Write each backward pass by hand, without calling autograd."""

  import torch


  class Swish(torch.autograd.Function):
      """x times the sigmoid of x."""

      @staticmethod
      def forward(ctx, x):
          gate = 1 / (1 + torch.exp(-x))
          y = gate * x
          ctx.save_for_backward(gate, y)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          gate, y = ctx.saved_tensors
          through_x = grad_output * gate
          through_gate = grad_output * y * (1 - gate)
          return through_x + through_gate
wrong:
- about: Saves the input where the backward pass expects the output.
  slips:
  - replace: save_for_backward(gate, y)
    with: save_for_backward(gate, x)
    at:
    - ctx.save_for_backward(gate, x)
    - through_gate = grad_output * y * (1 - gate)
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Loses the minus in the sigmoid.
  slips:
  - replace: torch.exp(-x)
    with: torch.exp(x)
    at:
    - gate = 1 / (1 + torch.exp(x))
    kinds:
    - wrong-forward
    - wrong-sign
