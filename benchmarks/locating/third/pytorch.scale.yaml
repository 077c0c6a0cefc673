right: |
  import torch


  class Scale(torch.nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          self.last_input = x.clone()
          return torch.mul(x, self.gain)

      def backward(self, grad_output):
          gain = self.gain.detach()
          d_gain = torch.zeros_like(gain)
          for row, g in zip(self.last_input.detach(), grad_output):
              d_gain += row * g
          self.gain.grad = d_gain
          d_x = torch.mul(grad_output, gain)
          return d_x
wrong:
- about: Undoes the scaling by dividing by the gain.
  slips:
  - replace: torch.mul(grad_output, gain)
    with: torch.div(grad_output, gain)
    at:
    - d_x = torch.div(grad_output, gain)
    kinds:
    - wrong-local-derivative
