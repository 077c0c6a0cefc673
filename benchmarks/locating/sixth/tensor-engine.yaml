right: |
  import numpy as np


  def reduce_like(g, shape):
      while g.ndim > len(shape):
          g = g.sum(axis=0)
      stretched = tuple(i for i, n in enumerate(shape) if n == 1)
      return g.sum(axis=stretched, keepdims=True)


  class Tensor:
      """Each edge is (parent, vjp)."""

      def __init__(self, data, edges=()):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.edges = edges

      def __add__(self, other):
          return Tensor(self.data + other.data, [(self, lambda g: g), (other, lambda g: g)])

      def __mul__(self, other):
          left = lambda g: g * other.data
          right = lambda g: g * self.data
          return Tensor(self.data * other.data, [(self, left), (other, right)])

      def sum(self, axis=None):
          def vjp(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return g * np.ones_like(self.data)

          return Tensor(self.data.sum(axis=axis), [(self, vjp)])

      def mean(self, axis=None):
          total = self.sum(axis)
          n = self.data.size // total.data.size
          return total * Tensor(1.0 / n)

      def __matmul__(self, other):
          left = lambda g: g @ other.data.swapaxes(-1, -2)
          right = lambda g: self.data.swapaxes(-1, -2) @ g
          return Tensor(self.data @ other.data, [(self, left), (other, right)])

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), [(self, lambda g: g.reshape(self.data.shape))])

      def transpose(self, axes):
          undo = np.argsort(axes)
          return Tensor(self.data.transpose(axes), [(self, lambda g: g.transpose(undo))])

      def __getitem__(self, index):
          def scatter(g):
              full = np.zeros_like(self.data)
              np.add.at(full, index, g)
              return full

          return Tensor(self.data[index], [(self, scatter)])

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, [(self, lambda g: g * on)])

      def backward(self):
          topo, visited = [], set()

          def build(t):
              if id(t) not in visited:
                  visited.add(id(t))
                  for parent, _ in t.edges:
                      build(parent)
                  topo.append(t)

          build(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(topo):
              for parent, vjp in t.edges:
                  share = np.asarray(vjp(t.grad))
                  parent.grad += reduce_like(share, parent.data.shape)
wrong:
- about: Removes only one new axis.
  slips:
  - replace: while g.ndim >
    with: if g.ndim >
    at:
    - 'if g.ndim > len(shape):'
    kinds:
    - wrong-axis
    - wrong-condition
    - wrong-shape
- about: Does not put the summed axis back where it was.
  slips:
  - replace: np.expand_dims(g, axis)
    with: np.expand_dims(g, -1)
    at:
    - g = np.expand_dims(g, -1)
    kinds:
    - wrong-axis
    - wrong-index
- about: Applies the permutation again, and assigns in the scatter.
  slips:
  - replace: undo = np.argsort(axes)
    with: undo = axes
    at:
    - undo = axes
    - 'return Tensor(self.data.transpose(axes), [(self, lambda g: g.transpose(undo))])'
    kinds:
    - misplaced-transpose
    - wrong-axis
    - wrong-variable
    - wrong-index
  - replace: np.add.at(full, index, g)
    with: full[index] = g
    at:
    - full[index] = g
    kinds:
    - overwritten-gradient
