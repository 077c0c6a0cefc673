right: |
  import torch


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          gate = torch.sigmoid(x)
          y = x * gate
          ctx.save_for_backward(x, gate)
          return y

      @staticmethod
      def backward(ctx, grad_output):
          inp, s = ctx.saved_tensors
          local = s + inp * s * (1 - s)
          return grad_output * local
wrong:
  - about: "Saves the output in place of the input."
    slips:
      - replace: "ctx.save_for_backward(x, gate)"
        with: "ctx.save_for_backward(y, gate)"
        at: ["ctx.save_for_backward(y, gate)"]
        kinds: ["wrong-variable"]
  - about: "Forgets one term of the product rule."
    slips:
      - replace: "local = s + inp * s * (1 - s)"
        with: "local = inp * s * (1 - s)"
        at: ["local = inp * s * (1 - s)"]
        kinds: ["missing-term", "wrong-local-derivative"]
