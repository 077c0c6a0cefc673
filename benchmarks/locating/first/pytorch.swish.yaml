right: |
  import torch


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          ctx.save_for_backward(x)
          return x * torch.sigmoid(x)

      @staticmethod
      def backward(ctx, grad_output):
          (x,) = ctx.saved_tensors
          s = torch.sigmoid(x)
          local = s + x * s * (1 - s)
          return grad_output * local
wrong:
- about: Keeps only one term of the product rule.
  slips:
  - replace: s + x * s
    with: x * s
    at:
    - local = x * s * (1 - s)
    kinds:
    - missing-term
    - wrong-local-derivative
- about: Returns the local derivative alone, and returns only the sigmoid going forward.
  slips:
  - replace: grad_output * local
    with: local
    at:
    - return local
    kinds:
    - upstream-ignored
  - replace: return x * torch.sigmoid(x)
    with: return torch.sigmoid(x)
    at:
    - return torch.sigmoid(x)
    kinds:
    - wrong-forward
