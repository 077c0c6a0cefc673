right: |
  import torch
  import torch.nn.functional as F


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return F.linear(x, weight, bias)

      @staticmethod
      def backward(ctx, grad_output):
          x, weight = ctx.saved_tensors
          grad_x = grad_weight = grad_bias = None
          if ctx.needs_input_grad[0]:
              grad_x = grad_output.mm(weight)
          if ctx.needs_input_grad[1]:
              grad_weight = grad_output.t().mm(x)
          if ctx.needs_input_grad[2]:
              grad_bias = grad_output.sum(dim=0)
          return grad_x, grad_weight, grad_bias
wrong:
- about: Assigns the bias's gradient to a misspelt name, so None is returned.
  slips:
  - replace: grad_bias = grad_output.sum(dim=0)
    with: grad_b = grad_output.sum(dim=0)
    at:
    - grad_b = grad_output.sum(dim=0)
    - return grad_x, grad_weight, grad_bias
    kinds:
    - missing-gradient
    - wrong-variable
