right: |
  import numpy as np


  def fold(g, shape):
      while g.ndim > len(shape):
          g = g.sum(axis=0)
      for ax, length in enumerate(shape):
          if length == 1:
              g = g.sum(axis=ax, keepdims=True)
      return g


  class Tensor:
      """links holds (parent, function that maps my gradient to its share)."""

      def __init__(self, data, *links):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros(self.data.shape)
          self.links = links

      def __add__(self, other):
          return Tensor(self.data + other.data, (self, lambda g: g), (other, lambda g: g))

      def __mul__(self, other):
          return Tensor(
              self.data * other.data,
              (self, lambda g: g * other.data),
              (other, lambda g: g * self.data),
          )

      def __matmul__(self, other):
          A, B = self.data, other.data
          return Tensor(
              A @ B,
              (self, lambda g: g @ B.swapaxes(-1, -2)),
              (other, lambda g: A.swapaxes(-1, -2) @ g),
          )

      def sum(self, axis=None):
          def back(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return np.broadcast_to(g, self.data.shape)

          return Tensor(self.data.sum(axis=axis), (self, back))

      def mean(self, axis=None):
          total = self.sum(axis)
          return total * Tensor(total.data.size / self.data.size)

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), (self, lambda g: g.reshape(self.data.shape)))

      def transpose(self, axes):
          inverse = np.argsort(axes)
          return Tensor(self.data.transpose(axes), (self, lambda g: g.transpose(inverse)))

      def __getitem__(self, index):
          def scatter(g):
              full = np.zeros(self.data.shape)
              np.add.at(full, index, g)
              return full

          return Tensor(self.data[index], (self, scatter))

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self, lambda g: g * on))

      def _collect(self, done):
          if self not in done:
              for parent, _ in self.links:
                  parent._collect(done)
              done.append(self)
          return done

      def backward(self):
          self.grad = np.ones(self.data.shape)
          for t in self._collect([])[::-1]:
              for parent, to_parent in t.links:
                  share = to_parent(t.grad)
                  parent.grad += fold(share, parent.data.shape)
wrong:
- about: Fancy-index += counts a repeated pick only once.
  slips:
  - replace: np.add.at(full, index, g)
    with: full[index] += g
    at:
    - full[index] += g
    kinds:
    - overwritten-gradient
- about: Removes the extra axes from the back instead of the front.
  slips:
  - replace: g.sum(axis=0)
    with: g.sum(axis=-1)
    at:
    - g = g.sum(axis=-1)
    kinds:
    - wrong-axis
- about: A mean along an axis divides by all the elements, and the transpose is undone with the axes reversed.
  slips:
  - replace: total.data.size / self.data.size
    with: 1 / self.data.size
    at:
    - return total * Tensor(1 / self.data.size)
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: np.argsort(axes)
    with: axes[::-1]
    at:
    - inverse = axes[::-1]
    kinds:
    - misplaced-transpose
    - wrong-axis
    - wrong-index
