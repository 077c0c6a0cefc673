right: |
  import torch
  from torch import nn


  class Scale(nn.Module):
      """Multiplies each feature by its own gain."""

      def __init__(self, features):
          super().__init__()
          self.gain = nn.Parameter(torch.ones(features))

      def forward(self, x):
          result = self.gain.unsqueeze(0) * x
          self.seen = x.detach()
          return result

      def backward(self, grad_output):
          """Returns the gradient of x, and sets self.gain.grad."""
          contributions = self.seen * grad_output
          self.gain.grad = torch.sum(contributions, dim=0)
          return self.gain.detach() * grad_output
wrong:
- about: Keeps the output instead of the input.
  slips:
  - replace: self.seen = x.detach()
    with: self.seen = result.detach()
    at:
    - self.seen = result.detach()
    - contributions = self.seen * grad_output
    kinds:
    - wrong-variable
