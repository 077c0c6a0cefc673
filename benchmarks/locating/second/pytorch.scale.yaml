right: |
  import torch


  class Scale(torch.nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          out = self.gain * x
          self.saved = x.detach()
          return out

      def backward(self, grad_output):
          with torch.no_grad():
              per_example = self.saved * grad_output
              self.gain.grad = torch.sum(per_example, 0)
              grad_input = self.gain * grad_output
          return grad_input
wrong:
- about: Saves the output in place of the input.
  slips:
  - replace: x.detach()
    with: out.detach()
    at:
    - self.saved = out.detach()
    kinds:
    - wrong-variable
