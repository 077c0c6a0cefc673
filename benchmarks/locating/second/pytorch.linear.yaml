right: |
  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight, bias)
          output = x.mm(weight.t())
          if bias is not None:
              output += bias.unsqueeze(0)
          return output

      @staticmethod
      def backward(ctx, grad_output):
          x, weight, bias = ctx.saved_tensors
          dx = dw = db = None
          if ctx.needs_input_grad[0]:
              dx = grad_output.mm(weight)
          if ctx.needs_input_grad[1]:
              dw = grad_output.t().mm(x)
          if bias is not None and ctx.needs_input_grad[2]:
              db = grad_output.sum(dim=0)
          return dx, dw, db
wrong:
- about: Chains the weight branch with elif.
  slips:
  - replace: if ctx.needs_input_grad[1]
    with: elif ctx.needs_input_grad[1]
    at:
    - 'elif ctx.needs_input_grad[1]:'
    kinds:
    - wrong-condition
    - missing-gradient
