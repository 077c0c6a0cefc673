right: |
  import torch


  class Scale(torch.nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          self.x = x
          return x * self.gain

      def backward(self, grad_output):
          self.gain.grad = (grad_output * self.x).sum(dim=0)
          return grad_output * self.gain
wrong:
- about: Treats the gain like a bias.
  slips:
  - replace: (grad_output * self.x).sum
    with: grad_output.sum
    at:
    - self.gain.grad = grad_output.sum(dim=0)
    kinds:
    - wrong-local-derivative
