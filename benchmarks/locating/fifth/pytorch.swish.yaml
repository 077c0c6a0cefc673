right: |
  import torch


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          gate = 1 / (1 + torch.exp(-x))
          y = x * gate
          ctx.save_for_backward(gate, y)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          sig, swish = ctx.saved_tensors
          slope = swish + sig * (1 - swish)
          return slope * grad_output


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return torch.addmm(bias, x, weight.t())

      @staticmethod
      def backward(ctx, grad_output):
          inp, w = ctx.saved_tensors
          g_inp = torch.mm(grad_output, w)
          g_w = torch.mm(grad_output.t(), inp)
          g_b = torch.sum(grad_output, dim=0)
          return g_inp, g_w, g_b


  class Scale(torch.nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          scaled = self.gain * x
          self.seen = x
          return scaled

      def backward(self, grad_output):
          per_element = self.seen * grad_output
          self.gain.grad = per_element.sum(dim=0)
          return self.gain * grad_output
wrong:
- about: "Saves the input where the backward pass expects the output."
  slips:
  - replace: "save_for_backward(gate, y)"
    with: "save_for_backward(gate, x)"
    at: ["ctx.save_for_backward(gate, x)"]
    kinds: ["wrong-variable"]
- about: "Misremembers the slope, with the sigmoid in the bracket."
  slips:
  - replace: "sig * (1 - swish)"
    with: "sig * (1 - sig)"
    at: ["slope = swish + sig * (1 - sig)"]
    kinds: ["wrong-local-derivative", "wrong-variable"]
