from .autograd import Tensor
from .ops import matmul, multiply, summation

__all__ = ["Tensor", "matmul", "multiply", "summation"]
