right: |
  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return x @ weight.t() + bias

      @staticmethod
      def backward(ctx, grad_output):
          x, weight = ctx.saved_tensors
          grad_x = grad_output @ weight
          grad_weight = grad_output.t() @ x
          grad_bias = grad_output.sum(0)
          return grad_x, grad_weight, grad_bias
wrong:
- about: Averages the bias gradient.
  slips:
  - replace: .sum(0)
    with: .mean(0)
    at:
    - grad_bias = grad_output.mean(0)
    kinds:
    - wrong-scale
