right: |
  import torch


  def logistic(t):
      return 1 / (1 + torch.exp(-t))


  def logistic_grad(t):
      p = logistic(t)
      return p - p * p


  class Swish(torch.autograd.Function):
      @staticmethod
      def forward(ctx, x):
          ctx.save_for_backward(x)
          return logistic(x) * x

      @staticmethod
      def backward(ctx, grad_output):
          inp = ctx.saved_tensors[0]
          direct = grad_output * logistic(inp)
          gated = grad_output * inp * logistic_grad(inp)
          return direct + gated
wrong:
- about: Forgets the factor x in the path through the gate.
  slips:
  - replace: 'grad_output * inp * '
    with: 'grad_output * '
    at:
    - gated = grad_output * logistic_grad(inp)
    kinds:
    - wrong-local-derivative
- about: Drops the minus in the sigmoid.
  slips:
  - replace: exp(-t)
    with: exp(t)
    at:
    - return 1 / (1 + torch.exp(t))
    kinds:
    - wrong-forward
    - wrong-sign
