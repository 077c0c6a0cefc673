right: |
  import torch


  class LinearFunction(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x, weight, bias):
          ctx.save_for_backward(x, weight)
          return x.mm(weight.t()) + bias

      @staticmethod
      def backward(ctx, grad_output):
          x, weight = ctx.saved_tensors
          gx = grad_output.mm(weight)
          gw = grad_output.t().mm(x)
          gb = grad_output.sum(dim=0)
          return gx, gw, gb
wrong:
  - about: "Computes the transposed weight gradient and forces its shape."
    slips:
      - replace: "gw = grad_output.t().mm(x)"
        with: "gw = x.t().mm(grad_output).reshape(weight.shape)"
        at: ["gw = x.t().mm(grad_output).reshape(weight.shape)"]
        kinds: ["misplaced-transpose"]
