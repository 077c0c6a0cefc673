right: |
  import numpy as np


  def shrink(g, shape):
      extra = g.ndim - len(shape)
      g = g.sum(axis=tuple(range(extra)))
      ones = tuple(i for i, n in enumerate(shape) if n == 1)
      return g.sum(axis=ones, keepdims=True)


  def mT(a):
      return np.swapaxes(a, -1, -2)


  class Tensor:
      def __init__(self, data, parents=(), vjp=None):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.parents = parents
          self.vjp = vjp

      def __add__(self, other):
          return Tensor(self.data + other.data, (self, other), lambda g: (g, g))

      def __mul__(self, other):
          a, b = self.data, other.data
          return Tensor(a * b, (self, other), lambda g: (g * b, g * a))

      def __matmul__(self, other):
          a, b = self.data, other.data
          return Tensor(a @ b, (self, other), lambda g: (g @ mT(b), mT(a) @ g))

      def sum(self, axis=None):
          def vjp(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return (np.broadcast_to(g, self.data.shape),)

          return Tensor(self.data.sum(axis), (self,), vjp)

      def mean(self, axis=None):
          total = self.sum(axis)
          return total * Tensor(total.data.size / self.data.size)

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), (self,), lambda g: (g.reshape(self.data.shape),))

      def transpose(self, axes):
          undo = np.argsort(axes)
          return Tensor(self.data.transpose(axes), (self,), lambda g: (g.transpose(undo),))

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

          def dfs(t):
              done.add(t)
              for p in t.parents:
                  if p not in done:
                      dfs(p)
              topo.append(t)

          dfs(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(topo):
              if t.vjp is None:
                  continue
              for p, share in zip(t.parents, t.vjp(t.grad)):
                  p.grad += shrink(share, p.data.shape)
wrong:
- about: "Scatters with +=, which counts a repeated index once."
  slips:
  - replace: "np.add.at(full, index, g)"
    with: "full[index] += g"
    at:
    - "full[index] += g"
    kinds: [overwritten-gradient]
- about: "Uses .T, which reverses every axis of a stack."
  slips:
  - replace: "np.swapaxes(a, -1, -2)"
    with: "a.T"
    at:
    - "return a.T"
    kinds: [misplaced-transpose, wrong-axis]
- about: "Undoes a transpose by reversing its axes, and lets the gradient through an inactive ReLU."
  slips:
  - replace: "np.argsort(axes)"
    with: "axes[::-1]"
    at:
    - "undo = axes[::-1]"
    kinds: [misplaced-transpose, wrong-axis, wrong-index]
  - replace: "lambda g: (g * on,)"
    with: "lambda g: (g,)"
    at:
    - "return Tensor(self.data * on, (self,), lambda g: (g,))"
    kinds: [activation-skipped, wrong-local-derivative]
