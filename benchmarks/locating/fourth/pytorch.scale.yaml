right: |
  import torch


  class Scale(torch.nn.Module):
      def __init__(self, features):
          super().__init__()
          self.gain = torch.nn.Parameter(torch.ones(features))

      def forward(self, x):
          self.last = x.detach()
          return x * self.gain

      def backward(self, grad_output):
          with torch.no_grad():
              per_example = grad_output * self.last
              self.gain.grad = per_example.sum(0)
              return grad_output * self.gain
wrong:
  - about: "Leaves the incoming gradient out of the gain's."
    slips:
      - replace: "per_example = grad_output * self.last"
        with: "per_example = self.last"
        at: ["per_example = self.last"]
        kinds: ["upstream-ignored"]
