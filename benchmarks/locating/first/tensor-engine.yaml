right: |
  import numpy as np


  def unbroadcast(g, shape):
      while g.ndim > len(shape):
          g = g.sum(axis=0)
      for i, n in enumerate(shape):
          if n == 1:
              g = g.sum(axis=i, keepdims=True)
      return g


  class Tensor:
      def __init__(self, data, inputs=()):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          out = Tensor(self.data + other.data, (self, other))

          def rule():
              self.grad += unbroadcast(out.grad, self.data.shape)
              other.grad += unbroadcast(out.grad, other.data.shape)
          out.rule = rule
          return out

      def __mul__(self, other):
          out = Tensor(self.data * other.data, (self, other))

          def rule():
              self.grad += unbroadcast(out.grad * other.data, self.data.shape)
              other.grad += unbroadcast(out.grad * self.data, other.data.shape)
          out.rule = rule
          return out

      def sum(self, axis=None):
          out = Tensor(self.data.sum(axis), (self,))

          def rule():
              g = out.grad if axis is None else np.expand_dims(out.grad, axis)
              self.grad += np.broadcast_to(g, self.data.shape)
          out.rule = rule
          return out

      def mean(self, axis=None):
          count = self.data.size if axis is None else self.data.shape[axis]
          return self.sum(axis) * Tensor(1 / count)

      def __matmul__(self, other):
          out = Tensor(self.data @ other.data, (self, other))

          def rule():
              da = out.grad @ other.data.swapaxes(-1, -2)
              db = self.data.swapaxes(-1, -2) @ out.grad
              self.grad += unbroadcast(da, self.data.shape)
              other.grad += unbroadcast(db, other.data.shape)
          out.rule = rule
          return out

      def reshape(self, shape):
          out = Tensor(self.data.reshape(shape), (self,))

          def rule():
              self.grad += out.grad.reshape(self.data.shape)
          out.rule = rule
          return out

      def transpose(self, axes):
          out = Tensor(self.data.transpose(axes), (self,))

          def rule():
              self.grad += out.grad.transpose(np.argsort(axes))
          out.rule = rule
          return out

      def __getitem__(self, index):
          out = Tensor(self.data[index], (self,))

          def rule():
              np.add.at(self.grad, index, out.grad)
          out.rule = rule
          return out

      def relu(self):
          out = Tensor(np.maximum(self.data, 0), (self,))

          def rule():
              self.grad += out.grad * (self.data > 0)
          out.rule = rule
          return out

      def backward(self):
          order, seen = [], set()

          def visit(t):
              if t not in seen:
                  seen.add(t)
                  for s in t.inputs:
                      visit(s)
                  order.append(t)
          visit(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(order):
              t.rule()
wrong:
- about: An element picked twice gets one share.
  slips:
  - replace: np.add.at(self.grad, index, out.grad)
    with: self.grad[index] += out.grad
    at:
    - self.grad[index] += out.grad
    kinds:
    - overwritten-gradient
- about: Averages over a stretched axis.
  slips:
  - replace: g.sum(axis=i, keepdims=True)
    with: g.mean(axis=i, keepdims=True)
    at:
    - g = g.mean(axis=i, keepdims=True)
    kinds:
    - wrong-scale
- about: Mean always divides by the whole size; relu masks by the sign of the gradient.
  slips:
  - replace: count = self.data.size if axis is None else self.data.shape[axis]
    with: count = self.data.size
    at:
    - count = self.data.size
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: (self.data > 0)
    with: (out.grad > 0)
    at:
    - self.grad += out.grad * (out.grad > 0)
    kinds:
    - wrong-condition
    - wrong-variable
    - wrong-local-derivative
