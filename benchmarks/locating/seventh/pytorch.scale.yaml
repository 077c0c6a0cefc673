right: |
  import torch
  import torch.nn as nn


  class Scale(nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = nn.Parameter(torch.ones(features))

      def forward(self, x):
          y = self.gain[None, :] * x
          self.saved = x
          return y

      def backward(self, grad_output):
          per_row = self.saved * grad_output
          self.gain.grad = per_row.sum(dim=0)
          return self.gain[None, :] * grad_output
wrong:
- about: "Saves the output where the input is needed."
  slips:
  - replace: "self.saved = x"
    with: "self.saved = y"
    at:
    - "self.saved = y"
    - "per_row = self.saved * grad_output"
    kinds: [wrong-variable]
