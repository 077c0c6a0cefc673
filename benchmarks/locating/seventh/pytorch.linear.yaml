right: |
  import torch
  from torch.autograd import Function


  class LinearFunction(Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight, bias)
          output = x.mm(weight.t())
          output += bias.unsqueeze(0).expand_as(output)
          return output

      @staticmethod
      def backward(ctx, grad_output):
          x, weight, bias = ctx.saved_tensors
          grad_input = grad_output.mm(weight)
          grad_weight = grad_output.t().mm(x)
          grad_bias = torch.sum(grad_output, dim=0)
          return grad_input, grad_weight, grad_bias
wrong:
- about: "Sums the bias's gradient over the features instead of the batch."
  slips:
  - replace: "dim=0"
    with: "dim=1"
    at:
    - "grad_bias = torch.sum(grad_output, dim=1)"
    kinds: [wrong-axis]
