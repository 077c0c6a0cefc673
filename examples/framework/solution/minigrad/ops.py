import numpy as np

from .autograd import Op


class Multiply(Op):
    def compute(self, a, b):
        return a * b

    def gradient(self, out_grad, a, b):
        ### BEGIN SOLUTION
        return out_grad * b, out_grad * a
        ### END SOLUTION


def multiply(a, b):
    return Multiply()(a, b)


class MatMul(Op):
    def compute(self, a, b):
        ### BEGIN SOLUTION
        return a @ b
        ### END SOLUTION

    def gradient(self, out_grad, a, b):
        ### BEGIN SOLUTION
        return out_grad @ b.T, a.T @ out_grad
        ### END SOLUTION


def matmul(a, b):
    return MatMul()(a, b)


class Summation(Op):
    def __init__(self, axis):
        self.axis = axis

    def compute(self, a):
        ### BEGIN SOLUTION
        return a.sum(self.axis)
        ### END SOLUTION

    def gradient(self, out_grad, a):
        ### BEGIN SOLUTION
        return (np.broadcast_to(np.expand_dims(out_grad, self.axis), a.shape),)
        ### END SOLUTION


def summation(a, axis):
    return Summation(axis)(a)
