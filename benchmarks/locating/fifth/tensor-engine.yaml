right: |
  import numpy as np


  def fit(g, shape):
      while g.ndim > len(shape):
          g = g.sum(axis=0)
      for ax, n in enumerate(shape):
          if n == 1:
              g = g.sum(axis=ax, keepdims=True)
      return g


  class Tensor:
      def __init__(self, data, parents=(), vjp=None):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.parents = parents
          self.vjp = vjp

      def __add__(self, other):
          return Tensor(self.data + other.data, (self, other), lambda g: (g, g))

      def __mul__(self, other):
          return Tensor(self.data * other.data, (self, other), lambda g: (g * other.data, g * self.data))

      def __matmul__(self, other):
          def vjp(g):
              left = g @ other.data.swapaxes(-1, -2)
              right = self.data.swapaxes(-1, -2) @ g
              return left, right
          return Tensor(self.data @ other.data, (self, other), vjp)

      def sum(self, axis=None):
          def vjp(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return (np.broadcast_to(g, self.data.shape),)
          return Tensor(self.data.sum(axis=axis), (self,), vjp)

      def mean(self, axis=None):
          total = self.sum(axis)
          return total * Tensor(total.data.size / self.data.size)

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), (self,), lambda g: (g.reshape(self.data.shape),))

      def transpose(self, axes):
          inverse = np.argsort(axes)
          return Tensor(self.data.transpose(axes), (self,), lambda g: (g.transpose(inverse),))

      def __getitem__(self, index):
          def vjp(g):
              full = np.zeros_like(self.data)
              np.add.at(full, index, g)
              return (full,)
          return Tensor(self.data[index], (self,), vjp)

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self,), lambda g: (g * on,))

      def backward(self):
          topo, done = [], set()

          def walk(t):
              if t not in done:
                  done.add(t)
                  for p in t.parents:
                      walk(p)
                  topo.append(t)

          walk(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(topo):
              if t.vjp is None:
                  continue
              for p, share in zip(t.parents, t.vjp(t.grad)):
                  p.grad += fit(np.asarray(share), p.data.shape)
wrong:
- about: "Uses fancy-index += which drops repeated picks."
  slips:
  - replace: "np.add.at(full, index, g)"
    with: "full[index] += g"
    at: ["full[index] += g"]
    kinds: ["overwritten-gradient"]
- about: "Sums away trailing axes where broadcasting added leading ones."
  slips:
  - replace: "g = g.sum(axis=0)"
    with: "g = g.sum(axis=-1)"
    at: ["g = g.sum(axis=-1)"]
    kinds: ["wrong-axis"]
- about: "Sorts the axes rather than arg-sorting, and masks ReLU by the gradient's sign."
  slips:
  - replace: "np.argsort(axes)"
    with: "np.sort(axes)"
    at: ["inverse = np.sort(axes)"]
    kinds: ["misplaced-transpose", "wrong-axis", "wrong-index", "wrong-shape"]
  - replace: "(g * on,)"
    with: "(g * (g > 0),)"
    at: ["return Tensor(self.data * on, (self,), lambda g: (g * (g > 0),))"]
    kinds: ["wrong-condition", "wrong-variable"]
