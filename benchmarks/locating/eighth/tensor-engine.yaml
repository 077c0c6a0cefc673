right: |
  import numpy as np

  from tensor_utils import mT, shrink, spread


  class Tensor:
      def __init__(self, data, parents=(), vjp=None):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros(self.data.shape)
          self.parents = parents
          self.vjp = vjp  # gradient of the output -> one gradient per parent

      def __add__(self, other):
          return Tensor(self.data + other.data, (self, other), lambda g: (g, g))

      def __mul__(self, other):
          a, b = self.data, other.data
          return Tensor(a * b, (self, other), lambda g: (g * b, g * a))

      def __matmul__(self, other):
          a, b = self.data, other.data
          return Tensor(a @ b, (self, other), lambda g: (g @ mT(b), mT(a) @ g))

      def sum(self, axis=None):
          return Tensor(self.data.sum(axis), (self,), lambda g: (spread(g, self.data.shape, axis),))

      def mean(self, axis=None):
          total = self.sum(axis)
          count = self.data.size // total.data.size
          return total * Tensor(1 / count)

      def reshape(self, shape):
          return Tensor(self.data.reshape(shape), (self,), lambda g: (g.reshape(self.data.shape),))

      def transpose(self, axes):
          back = np.argsort(axes)
          return Tensor(self.data.transpose(axes), (self,), lambda g: (g.transpose(back),))

      def __getitem__(self, index):
          def scatter(g):
              full = np.zeros(self.data.shape)
              np.add.at(full, index, g)
              return (full,)

          return Tensor(self.data[index], (self,), scatter)

      def relu(self):
          on = self.data > 0
          return Tensor(self.data * on, (self,), lambda g: (g * on,))

      def _sort(self, order, seen):
          if id(self) not in seen:
              seen.add(id(self))
              for parent in self.parents:
                  parent._sort(order, seen)
              order.append(self)
          return order

      def backward(self):
          self.grad = np.ones(self.data.shape)
          for node in self._sort([], set())[::-1]:
              if node.vjp is None:
                  continue
              for parent, share in zip(node.parents, node.vjp(node.grad)):
                  parent.grad += shrink(share, parent.data.shape)
others:
  tensor_utils.py: |
    import numpy as np


    def mT(a):
        return np.swapaxes(a, -1, -2)


    def shrink(g, shape):
        extra = np.ndim(g) - len(shape)
        g = np.sum(g, axis=tuple(range(extra)))
        stretched = tuple(i for i, n in enumerate(shape) if n == 1)
        return np.sum(g, axis=stretched, keepdims=True)


    def spread(g, shape, axis):
        if axis is not None:
            g = np.expand_dims(g, axis)
        return np.broadcast_to(g, shape)
wrong:
- about: Fancy-index += counts an element that was picked twice only once.
  slips:
  - replace: np.add.at(full, index, g)
    with: full[index] += g
    at:
    - full[index] += g
    kinds:
    - overwritten-gradient
- about: The transpose helper reverses all axes, which breaks stacks of matrices.
  slips:
  - replace: np.swapaxes(a, -1, -2)
    with: a.T
    at:
    - return a.T
    kinds:
    - misplaced-transpose
    - wrong-axis
- about: The mean always divides by the full size, and the ReLU's rule passes everything through.
  slips:
  - replace: self.data.size // total.data.size
    with: self.data.size
    at:
    - count = self.data.size
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: 'lambda g: (g * on,)'
    with: 'lambda g: (g,)'
    at:
    - 'return Tensor(self.data * on, (self,), lambda g: (g,))'
    kinds:
    - activation-skipped
    - wrong-local-derivative
