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
          gate, y = ctx.saved_tensors
          # f' = f + sigma (1 - f)
          local = y + gate * (1 - y)
          return local * grad_output
wrong:
- about: "Treats the gate as a constant."
  slips:
  - replace: "y + gate * (1 - y)"
    with: "gate"
    at:
    - "local = gate"
    kinds: [missing-term, wrong-local-derivative]
- about: "Saves the input where the gate is due, and ignores the incoming gradient."
  slips:
  - replace: "save_for_backward(gate, y)"
    with: "save_for_backward(x, y)"
    at:
    - "ctx.save_for_backward(x, y)"
    - "gate, y = ctx.saved_tensors"
    kinds: [wrong-variable]
  - replace: "local * grad_output"
    with: "local"
    at:
    - "return local"
    kinds: [upstream-ignored]
