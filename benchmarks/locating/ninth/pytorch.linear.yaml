right: |
  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return torch.addmm(bias, x, weight.t())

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
- about: "Uses the formula for a weight stored as (in, out)."
  slips:
  - replace: "grad_output.t().mm(x)"
    with: "x.t().mm(grad_output)"
    at:
    - "grad_weight = x.t().mm(grad_output)"
    kinds: [misplaced-transpose, wrong-shape]
