right: |
  import torch
  from torch import nn


  class Scale(nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = nn.Parameter(torch.ones(features))

      def forward(self, x):
          y = self.gain.unsqueeze(0) * x
          self.saved = x.detach()
          return y

      def backward(self, grad_output):
          with torch.no_grad():
              self.gain.grad = torch.einsum("nd,nd->d", grad_output, self.saved)
              return self.gain * grad_output
wrong:
- about: "Saves the output instead of the input."
  slips:
  - replace: "x.detach()"
    with: "y.detach()"
    at:
    - "self.saved = y.detach()"
    kinds: [wrong-variable]
