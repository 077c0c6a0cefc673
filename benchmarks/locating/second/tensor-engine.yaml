right: |
  import numpy as np


  def shrink(grad, shape):
      extra = grad.ndim - len(shape)
      grad = grad.sum(axis=tuple(range(extra)))
      ones = tuple(k for k in range(len(shape)) if shape[k] == 1)
      return grad.sum(axis=ones).reshape(shape)


  def spread(g, shape, axis):
      if axis is not None:
          g = np.expand_dims(g, axis)
      return g * np.ones(shape)


  def flip(m):
      return np.swapaxes(m, -2, -1)


  # %%
  class Tensor:
      def __init__(self, data, *links):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros(self.data.shape)
          self.links = links  # (parent, function from my gradient to its share)

      def __add__(self, b):
          return Tensor(self.data + b.data, (self, lambda g: g), (b, lambda g: g))

      def __mul__(self, b):
          return Tensor(self.data * b.data, (self, lambda g: g * b.data), (b, lambda g: g * self.data))

      def __matmul__(self, b):
          left = lambda g: g @ flip(b.data)
          right = lambda g: flip(self.data) @ g
          return Tensor(self.data @ b.data, (self, left), (b, right))

      def sum(self, axis=None):
          return Tensor(self.data.sum(axis), (self, lambda g: spread(g, self.data.shape, axis)))

      def mean(self, axis=None):
          m = self.data.mean(axis)
          n = self.data.size / m.size
          return Tensor(m, (self, lambda g: spread(g, self.data.shape, axis) / n))

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), (self, lambda g: g.reshape(self.data.shape)))

      def transpose(self, axes):
          undo = [0] * len(axes)
          for new, old in enumerate(axes):
              undo[old] = new
          return Tensor(self.data.transpose(axes), (self, lambda g: g.transpose(undo)))

      def __getitem__(self, index):
          def scatter(g):
              full = np.zeros(self.data.shape)
              np.add.at(full, index, g)
              return full
          return Tensor(self.data[index], (self, scatter))

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self, lambda g: g * on))

      def walk(self, done):
          if self not in done:
              for parent, _ in self.links:
                  parent.walk(done)
              done[self] = True
          return done

      def backward(self):
          self.grad = np.ones(self.data.shape)
          for t in reversed(self.walk({})):
              for parent, vjp in t.links:
                  share = shrink(np.asarray(vjp(t.grad)), parent.data.shape)
                  parent.grad += share
wrong:
- about: Builds the same permutation again, not its inverse.
  slips:
  - replace: undo[old] = new
    with: undo[new] = old
    at:
    - undo[new] = old
    kinds:
    - misplaced-transpose
    - wrong-index
    - wrong-axis
- about: The mean divides by the number of results.
  slips:
  - replace: n = self.data.size / m.size
    with: n = m.size
    at:
    - n = m.size
    kinds:
    - wrong-scale
- about: The scatter starts from the gradient so far; relu passes everything back.
  slips:
  - replace: full = np.zeros(self.data.shape)
    with: full = self.grad.copy()
    at:
    - full = self.grad.copy()
    kinds:
    - stale-gradient
    - wrong-variable
  - replace: 'lambda g: g * on'
    with: 'lambda g: g'
    at:
    - 'return Tensor(self.data * on, (self, lambda g: g))'
    kinds:
    - activation-skipped
    - wrong-local-derivative
