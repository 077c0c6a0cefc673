right: |
  """Write each backward pass by hand, without calling autograd."""

  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight, bias)
          output = x.mm(weight.t())
          output += bias.unsqueeze(0).expand_as(output)
          return output

      @staticmethod
      def backward(ctx, grad_output):
          x, weight, bias = ctx.saved_tensors
          grad_x = grad_output.mm(weight)
          grad_weight = grad_output.t().mm(x)
          grad_bias = torch.sum(grad_output, dim=0)
          return grad_x, grad_weight, grad_bias
wrong:
- about: Reshapes the gradient where it should transpose it.
  slips:
  - replace: grad_output.t().mm(x)
    with: grad_output.reshape(-1, x.size(0)).mm(x)
    at:
    - grad_weight = grad_output.reshape(-1, x.size(0)).mm(x)
    kinds:
    - misplaced-transpose
