right: |
  import itertools

  import numpy as np

  from shapes import reduce_to, restore_axis

  ticket = itertools.count()


  class Tensor:
      def __init__(self, data, op=None, inputs=(), arg=None):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.op, self.inputs, self.arg = op, inputs, arg
          self.number = next(ticket)

      def __add__(self, other):
          return Tensor(self.data + other.data, "add", (self, other))

      def __mul__(self, other):
          return Tensor(self.data * other.data, "mul", (self, other))

      def __matmul__(self, other):
          return Tensor(self.data @ other.data, "matmul", (self, other))

      def sum(self, axis=None):
          return Tensor(np.sum(self.data, axis), "sum", (self,), axis)

      def mean(self, axis=None):
          return Tensor(np.mean(self.data, axis), "mean", (self,), axis)

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), "reshape", (self,))

      def transpose(self, axes):
          return Tensor(self.data.transpose(axes), "transpose", (self,), axes)

      def __getitem__(self, index):
          return Tensor(self.data[index], "pick", (self,), index)

      def relu(self):
          return Tensor(np.where(self.data > 0, self.data, 0), "relu", (self,))

      def shares(self):
          g = self.grad
          x, y = self.inputs[0].data, self.inputs[-1].data
          if self.op == "add":
              return g, g
          if self.op == "mul":
              return g * y, g * x
          if self.op == "matmul":
              dx = np.einsum("...ik,...jk->...ij", g, y)
              dy = np.einsum("...ij,...ik->...jk", x, g)
              return dx, dy
          if self.op in ("sum", "mean"):
              copies = restore_axis(g, x.shape, self.arg)
              if self.op == "mean":
                  copies = copies * g.size / x.size
              return (copies,)
          if self.op == "reshape":
              return (g.reshape(x.shape),)
          if self.op == "transpose":
              return (np.moveaxis(g, range(g.ndim), self.arg),)
          if self.op == "pick":
              places = np.arange(x.size).reshape(x.shape)[self.arg]
              flat = np.zeros(x.size)
              for place, piece in zip(np.ravel(places), g.ravel()):
                  flat[place] += piece
              return (flat.reshape(x.shape),)
          return (np.where(x > 0, g, 0.0),)

      def backward(self):
          self.grad = np.ones_like(self.data)
          pending = {self.number: self}
          while pending:
              node = pending.pop(max(pending))
              if node.op is None:
                  continue
              for source, share in zip(node.inputs, node.shares()):
                  source.grad += reduce_to(share, source.data.shape)
                  pending[source.number] = source
others:
  shapes.py: |
    import numpy as np


    def reduce_to(g, shape):
        for _ in range(np.ndim(g) - len(shape)):
            g = np.sum(g, axis=0)
        for ax in range(len(shape)):
            if g.shape[ax] != shape[ax]:
                g = np.sum(g, axis=ax, keepdims=True)
        return g


    def restore_axis(g, shape, axis):
        if axis is None:
            return np.full(shape, g)
        kept = list(shape)
        kept[axis] = 1
        return np.broadcast_to(g.reshape(kept), shape)
wrong:
- about: Gives the oldest waiting node its turn first.
  slips:
  - replace: pending.pop(max(pending))
    with: pending.pop(min(pending))
    at:
    - node = pending.pop(min(pending))
    kinds:
    - wrong-order
- about: Takes one copy along a new leading axis instead of adding them.
  slips:
  - replace: g = np.sum(g, axis=0)
    with: g = g[0]
    at:
    - g = g[0]
    kinds:
    - missing-term
    - wrong-axis
- about: Tiles the gradient of a reduction whatever its axis was.
  slips:
  - replace: return np.broadcast_to(g.reshape(kept), shape)
    with: return np.resize(g, shape)
    at:
    - return np.resize(g, shape)
    kinds:
    - wrong-axis
