right: |
  import numpy as np


  def fit(g, shape):
      g = np.sum(g, axis=tuple(range(np.ndim(g) - len(shape))))
      ones = tuple(i for i, n in enumerate(shape) if n == 1)
      return np.sum(g, axis=ones, keepdims=True)


  class Tensor:
      def __init__(self, data, *edges):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.edges = edges  # pairs of (parent, function of my gradient)

      def __add__(self, o):
          return Tensor(self.data + o.data, (self, lambda g: g), (o, lambda g: g))

      def __mul__(self, o):
          return Tensor(self.data * o.data, (self, lambda g: g * o.data), (o, lambda g: g * self.data))

      def __matmul__(self, o):
          left = lambda g: g @ o.data.swapaxes(-1, -2)
          right = lambda g: self.data.swapaxes(-1, -2) @ g
          return Tensor(self.data @ o.data, (self, left), (o, right))

      def sum(self, axis=None):
          def copy_out(g):
              if axis is not None:
                  g = np.expand_dims(g, axis)
              return np.broadcast_to(g, self.data.shape)

          return Tensor(self.data.sum(axis), (self, copy_out))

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
              full = np.zeros_like(self.data)
              np.add.at(full, index, g)
              return full

          return Tensor(self.data[index], (self, scatter))

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self, lambda g: g * on))

      def backward(self):
          topo, seen = [], set()

          def walk(t):
              seen.add(t)
              for parent, _ in t.edges:
                  if parent not in seen:
                      walk(parent)
              topo.append(t)

          walk(self)
          self.grad = np.ones_like(self.data)
          for t in reversed(topo):
              for parent, pull in t.edges:
                  parent.grad += fit(pull(t.grad), parent.data.shape)
wrong:
  - about: "Uses += with a fancy index, which drops repeats."
    slips:
      - replace: "np.add.at(full, index, g)"
        with: "full[index] += g"
        at: ["full[index] += g"]
        kinds: ["overwritten-gradient"]
  - about: "Lists a node on entry, so that shared nodes go too early."
    slips:
      - replace: "            for parent, _ in t.edges:\n                if parent not in seen:\n                    walk(parent)\n            topo.append(t)\n"
        with: "            topo.insert(0, t)\n            for parent, _ in t.edges:\n                if parent not in seen:\n                    walk(parent)\n"
        at: ["topo.insert(0, t)"]
        kinds: ["wrong-order"]
  - about: "Reverses the axes to invert them, and lets everything through the ReLU."
    slips:
      - replace: "inverse = np.argsort(axes)"
        with: "inverse = axes[::-1]"
        at: ["inverse = axes[::-1]"]
        kinds: ["misplaced-transpose", "wrong-index", "wrong-axis"]
      - replace: "return Tensor(self.data * on, (self, lambda g: g * on))"
        with: "return Tensor(self.data * on, (self, lambda g: g))"
        at: ["return Tensor(self.data * on, (self, lambda g: g))"]
        kinds: ["activation-skipped", "wrong-local-derivative"]
