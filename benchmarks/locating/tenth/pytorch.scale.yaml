right: |
  import torch


  class Scale(torch.nn.Module):
      """Multiplies each feature by its own gain."""

      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          y = torch.mul(x, self.gain)
          self.saved = x.detach()
          return y

      def backward(self, grad_output):
          per_row = self.saved * grad_output
          self.gain.grad = per_row.sum(dim=0)
          grad_input = self.gain.data * grad_output
          return grad_input
wrong:
- about: Saves the output instead of the input.
  slips:
  - replace: self.saved = x.detach()
    with: self.saved = y.detach()
    at:
    - self.saved = y.detach()
    kinds:
    - wrong-variable
