right: |
  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return torch.addmm(bias, x, weight.t())

      @staticmethod
      def backward(ctx, grad_output):
          inp, w = ctx.saved_tensors
          g_inp = g_w = g_bias = None
          if ctx.needs_input_grad[0]:
              g_inp = grad_output.mm(w)
          if ctx.needs_input_grad[1]:
              g_w = grad_output.t().mm(inp)
          if ctx.needs_input_grad[2]:
              g_bias = grad_output.sum(dim=0)
          return g_inp, g_w, g_bias
wrong:
- about: Chains the last test with elif, so the bias gets nothing.
  slips:
  - replace: 'if ctx.needs_input_grad[2]:'
    with: 'elif ctx.needs_input_grad[2]:'
    at:
    - 'elif ctx.needs_input_grad[2]:'
    kinds:
    - missing-gradient
    - wrong-condition
    - wrong-branch
