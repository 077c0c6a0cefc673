right: |
  """Write each backward pass by hand, without calling autograd."""

  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight, bias)
          return torch.addmm(bias, x, weight.t())

      @staticmethod
      def backward(ctx, grad_output):
          x, weight, bias = ctx.saved_tensors
          grad_x = grad_output.mm(weight)
          grad_weight = torch.zeros_like(weight)
          grad_bias = torch.zeros_like(bias)
          for sample, g in zip(x, grad_output):
              grad_weight += torch.outer(g, sample)
              grad_bias += g
          return grad_x, grad_weight, grad_bias
wrong:
- about: A line outside the loop adds only the last sample to the bias gradient.
  slips:
  - replace: '            grad_bias += g'
    with: '        grad_bias += g'
    at:
    - grad_bias += g
    kinds:
    - missing-term
    - wrong-index
    - overwritten-gradient
    - wrong-axis
