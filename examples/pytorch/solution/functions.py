"""Write each backward pass by hand, without calling autograd."""

import torch


class Swish(torch.autograd.Function):
    """x times the sigmoid of x."""

    @staticmethod
    def forward(ctx, x):
        # BEGIN SOLUTION
        ctx.save_for_backward(x)
        return x * torch.sigmoid(x)
        # END SOLUTION

    @staticmethod
    def backward(ctx, grad_output):
        # BEGIN SOLUTION
        (x,) = ctx.saved_tensors
        s = torch.sigmoid(x)
        return grad_output * (s + x * s * (1 - s))
        # END SOLUTION


class LinearFunction(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, weight, bias):
        # BEGIN SOLUTION
        ctx.save_for_backward(x, weight)
        return x @ weight.T + bias
        # END SOLUTION

    @staticmethod
    def backward(ctx, grad_output):
        # BEGIN SOLUTION
        x, weight = ctx.saved_tensors
        return grad_output @ weight, grad_output.T @ x, grad_output.sum(0)
        # END SOLUTION


class Scale(torch.nn.Module):
    """Multiplies each feature by its own gain."""

    def __init__(self, features):
        super().__init__()
        self.gain = torch.nn.Parameter(torch.ones(features))

    def forward(self, x):
        # BEGIN SOLUTION
        self.x = x
        return x * self.gain
        # END SOLUTION

    def backward(self, grad_output):
        """Returns the gradient of x, and sets self.gain.grad."""
        # BEGIN SOLUTION
        self.gain.grad = (grad_output * self.x).sum(0)
        return grad_output * self.gain
        # END SOLUTION
