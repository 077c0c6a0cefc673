right: |
  import torch
  from torch import nn


  class Scale(nn.Module):
      """Multiplies each feature by its own gain."""

      def __init__(self, features):
          super().__init__()
          self.gain = nn.Parameter(torch.ones(features))

      def forward(self, x):
          self.last_input = x.detach()
          out = self.gain.unsqueeze(0) * x
          self.last_output = out.detach()
          return out

      def backward(self, grad_output):
          with torch.no_grad():
              per_example = grad_output * self.last_input
              self.gain.grad = torch.sum(per_example, dim=0)
              grad_input = grad_output * self.gain
          return grad_input
wrong:
- about: The gain's gradient uses the saved output instead of the input.
  slips:
  - replace: grad_output * self.last_input
    with: grad_output * self.last_output
    at:
    - per_example = grad_output * self.last_output
    kinds:
    - wrong-variable
