right: |
  import numpy as np


  def fit(g, shape):
      """undo broadcasting"""
      extra = g.ndim - len(shape)
      g = g.sum(axis=tuple(range(extra)))
      stretched = tuple(i for i, n in enumerate(shape) if n == 1)
      return np.asarray(g.sum(axis=stretched, keepdims=True))


  class Tensor:
      def __init__(self, data, inputs=(), back=None):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.inputs = inputs
          self.back = back  # my gradient -> list of gradients for my inputs

      def __add__(self, other):
          return Tensor(self.data + other.data, (self, other), lambda g: [g, g])

      def __mul__(self, other):
          def back(g):
              return [g * other.data, g * self.data]
          return Tensor(self.data * other.data, (self, other), back)

      def sum(self, axis=None):
          def back(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return [g * np.ones_like(self.data)]
          return Tensor(self.data.sum(axis), (self,), back)

      def mean(self, axis=None):
          total = self.sum(axis)
          count = self.data.size / total.data.size
          return total * Tensor(1 / count)

      def __matmul__(self, other):
          def back(g):
              left = g @ other.data.swapaxes(-1, -2)
              right = self.data.swapaxes(-1, -2) @ g
              return [left, right]
          return Tensor(self.data @ other.data, (self, other), back)

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), (self,), lambda g: [g.reshape(self.data.shape)])

      def transpose(self, axes):
          inverse = np.argsort(axes)
          return Tensor(self.data.transpose(axes), (self,), lambda g: [g.transpose(inverse)])

      def __getitem__(self, index):
          def back(g):
              spread = np.zeros_like(self.data)
              np.add.at(spread, index, g)
              return [spread]
          return Tensor(self.data[index], (self,), back)

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self,), lambda g: [g * on])

      def backward(self):
          topo, done = [], set()

          def dfs(t):
              done.add(t)
              for child in t.inputs:
                  if child not in done:
                      dfs(child)
              topo.append(t)

          dfs(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(topo):
              if t.back is None:
                  continue
              for child, share in zip(t.inputs, t.back(t.grad)):
                  child.grad += fit(np.asarray(share), child.data.shape)
wrong:
- about: Uses += with a fancy index, which drops repeated picks.
  slips:
  - replace: np.add.at(spread, index, g)
    with: spread[index] += g
    at:
    - spread[index] += g
    kinds:
    - overwritten-gradient
- about: Breaks out of the sweep at the first leaf.
  slips:
  - replace: continue
    with: break
    at:
    - break
    - 'if t.back is None:'
    kinds:
    - missing-gradient
    - missing-node
    - wrong-order
- about: Reverses the axes to invert a permutation, and ReLU passes every gradient.
  slips:
  - replace: np.argsort(axes)
    with: axes[::-1]
    at:
    - inverse = axes[::-1]
    kinds:
    - misplaced-transpose
    - wrong-axis
    - wrong-index
  - replace: '[g * on]'
    with: '[g]'
    at:
    - 'return Tensor(self.data * on, (self,), lambda g: [g])'
    kinds:
    - activation-skipped
    - wrong-local-derivative
