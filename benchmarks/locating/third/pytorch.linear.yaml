right: |
  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return torch.addmm(bias, x, weight.T)

      @staticmethod
      def backward(ctx, grad_output):
          inp, W = ctx.saved_tensors
          g_inp = torch.einsum("bo,oi->bi", grad_output, W)
          g_W = torch.einsum("bo,bi->oi", grad_output, inp)
          g_b = torch.einsum("bo->o", grad_output)
          return g_inp, g_W, g_b
wrong:
- about: Builds the weight gradient from the input's gradient.
  slips:
  - replace: grad_output, inp)
    with: grad_output, g_inp)
    at:
    - g_W = torch.einsum("bo,bi->oi", grad_output, g_inp)
    kinds:
    - wrong-variable
