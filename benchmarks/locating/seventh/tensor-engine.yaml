right: |
  import numpy as np


  def reduce_like(g, shape):
      extra = g.ndim - len(shape)
      g = g.sum(axis=tuple(range(extra)))
      ones = tuple(i for i in range(len(shape)) if shape[i] == 1)
      return g.sum(axis=ones, keepdims=True)


  class Tensor:
      def __init__(self, data, inputs=(), grad_fn=None):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.inputs = inputs
          self.grad_fn = grad_fn  # my gradient -> one gradient per input

      def __add__(self, other):
          return Tensor(self.data + other.data, (self, other), lambda g: (g, g))

      def __mul__(self, other):
          a, b = self.data, other.data
          return Tensor(a * b, (self, other), lambda g: (g * b, g * a))

      def __matmul__(self, other):
          def grad_fn(g):
              left = g @ other.data.swapaxes(-1, -2)
              right = self.data.swapaxes(-1, -2) @ g
              return left, right

          return Tensor(self.data @ other.data, (self, other), grad_fn)

      def sum(self, axis=None):
          def grad_fn(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return (g * np.ones_like(self.data),)

          return Tensor(self.data.sum(axis), (self,), grad_fn)

      def mean(self, axis=None):
          total = self.sum(axis)
          count = self.data.size / total.data.size
          return total * Tensor(1 / count)

      def reshape(self, shape):
          old = self.data.shape
          return Tensor(self.data.reshape(shape), (self,), lambda g: (g.reshape(old),))

      def transpose(self, axes):
          back = np.argsort(axes)
          return Tensor(self.data.transpose(axes), (self,), lambda g: (g.transpose(back),))

      def __getitem__(self, index):
          def grad_fn(g):
              full = np.zeros_like(self.data)
              np.add.at(full, index, g)
              return (full,)

          return Tensor(self.data[index], (self,), grad_fn)

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self,), lambda g: (g * on,))

      def backward(self):
          order = []
          done = set()

          def dfs(t):
              done.add(t)
              for child in t.inputs:
                  if child not in done:
                      dfs(child)
              order.append(t)

          dfs(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(order):
              if t.grad_fn is None:
                  continue
              for child, g in zip(t.inputs, t.grad_fn(t.grad)):
                  child.grad += reduce_like(np.asarray(g), child.data.shape)
wrong:
- about: "Drops the stretched axes when summing over them."
  slips:
  - replace: "g.sum(axis=ones, keepdims=True)"
    with: "g.sum(axis=ones)"
    at:
    - "return g.sum(axis=ones)"
    kinds: [wrong-shape, wrong-axis]
- about: "Divides every mean by the size of the whole array."
  slips:
  - replace: "self.data.size / total.data.size"
    with: "self.data.size"
    at:
    - "count = self.data.size"
    kinds: [wrong-forward, wrong-scale]
- about: "Undoes a transpose with the reversed axes, and assigns the gradients of picked elements."
  slips:
  - replace: "back = np.argsort(axes)"
    with: "back = axes[::-1]"
    at:
    - "back = axes[::-1]"
    kinds: [misplaced-transpose, wrong-axis, wrong-index]
  - replace: "np.add.at(full, index, g)"
    with: "full[index] = g"
    at:
    - "full[index] = g"
    kinds: [overwritten-gradient]
