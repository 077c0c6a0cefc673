right: |
  """Write each backward pass by hand, without calling autograd."""

  import torch


  class Scale(torch.nn.Module):
      """Multiplies each feature by its own gain."""

      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          amplified = torch.mul(self.gain, x)
          self.last_signal = x.detach()
          return amplified

      def backward(self, grad_output):
          """Returns the gradient of x, and sets self.gain.grad."""
          self.gain.grad = torch.einsum("nd,nd->d", grad_output, self.last_signal)
          grad_input = grad_output * self.gain.detach()
          return grad_input
wrong:
- about: Keeps the output instead of the input for the backward pass.
  slips:
  - replace: = x.detach()
    with: = amplified.detach()
    at:
    - self.last_signal = amplified.detach()
    kinds:
    - wrong-variable
