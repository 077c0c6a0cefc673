right: |
  import torch


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          gate = 1 / (1 + torch.exp(-x))
          y = x * gate
          ctx.save_for_backward(x, gate)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          inp, gate = ctx.saved_tensors
          dgate = grad_output * inp
          grad_input = grad_output * gate
          grad_input = grad_input + dgate * gate * (1 - gate)
          return grad_input


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return torch.addmm(bias, x, weight.t())

      @staticmethod
      def backward(ctx, grad_output):
          x, weight = ctx.saved_tensors
          grad_x = grad_output.mm(weight)
          grad_w = grad_output.t().mm(x)
          grad_b = grad_output.sum(dim=0)
          return grad_x, grad_w, grad_b


  class Scale(torch.nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          result = self.gain * x
          self.saved = x
          return result

      def backward(self, grad_output):
          self.gain.grad = torch.einsum("nd,nd->d", grad_output, self.saved)
          return self.gain * grad_output
wrong:
- about: Unpacks the saved tensors in the other order.
  slips:
  - replace: inp, gate = ctx
    with: gate, inp = ctx
    at:
    - gate, inp = ctx.saved_tensors
    - ctx.save_for_backward(x, gate)
    kinds:
    - wrong-variable
    - swapped-operands
- about: Skips the sigmoid's slope on the gate's path.
  slips:
  - replace: dgate * gate * (1 - gate)
    with: dgate
    at:
    - grad_input = grad_input + dgate
    kinds:
    - activation-skipped
    - wrong-local-derivative
