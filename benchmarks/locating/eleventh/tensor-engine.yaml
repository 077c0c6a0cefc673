right: |
  import numpy as np

  import ops


  class Tensor:
      def __init__(self, data, fn=None, parents=()):
          self.data = np.asarray(data, dtype=float)
          self.grad = np.zeros_like(self.data)
          self.fn = fn
          self.parents = parents

      def _call(self, fn, *rest):
          parents = (self, *rest)
          return Tensor(fn.forward(*[p.data for p in parents]), fn, parents)

      def __add__(self, other):
          return self._call(ops.Add(), other)

      def __mul__(self, other):
          return self._call(ops.Mul(), other)

      def __matmul__(self, other):
          return self._call(ops.MatMul(), other)

      def __getitem__(self, index):
          return self._call(ops.Gather(index))

      def sum(self, axis=None):
          return self._call(ops.Sum(axis))

      def mean(self, axis=None):
          total = self.sum(axis)
          return total * Tensor(total.data.size / self.data.size)

      def reshape(self, shape):
          return self._call(ops.Reshape(shape))

      def transpose(self, axes):
          return self._call(ops.Permute(axes))

      def relu(self):
          return self._call(ops.ReLU())

      def _post_order(self, visited, acc):
          if id(self) not in visited:
              visited.add(id(self))
              for p in self.parents:
                  p._post_order(visited, acc)
              acc.append(self)
          return acc

      def backward(self):
          self.grad = np.ones_like(self.data)
          for t in reversed(self._post_order(set(), [])):
              if t.fn is None:
                  continue
              grads = t.fn.backward(t.grad, *[p.data for p in t.parents])
              for p, g in zip(t.parents, grads):
                  p.grad += ops.fit_shape(g, p.data.shape)
others:
  ops.py: |
    """Array-level forward/backward pairs. The engine undoes broadcasting."""
    from dataclasses import dataclass

    import numpy as np


    def fit_shape(g, shape):
        extra = np.ndim(g) - len(shape)
        g = np.sum(g, axis=tuple(range(extra)))
        stretched = tuple(i for i, n in enumerate(shape) if n == 1)
        return np.sum(g, axis=stretched, keepdims=True)


    class Add:
        def forward(self, a, b):
            return a + b

        def backward(self, g, a, b):
            return g, g


    class Mul:
        def forward(self, a, b):
            return a * b

        def backward(self, g, a, b):
            return g * b, g * a


    class MatMul:
        def forward(self, a, b):
            return a @ b

        def backward(self, g, a, b):
            return g @ b.swapaxes(-1, -2), a.swapaxes(-1, -2) @ g


    class ReLU:
        def forward(self, x):
            return np.maximum(x, 0.0)

        def backward(self, g, x):
            return [np.where(x > 0, g, 0.0)]


    @dataclass
    class Sum:
        axis: object

        def forward(self, x):
            return x.sum(axis=self.axis)

        def backward(self, g, x):
            if self.axis is not None:
                g = np.expand_dims(g, self.axis)
            return [np.broadcast_to(g, x.shape)]


    @dataclass
    class Reshape:
        shape: tuple

        def forward(self, x):
            return x.reshape(self.shape)

        def backward(self, g, x):
            return [g.reshape(x.shape)]


    @dataclass
    class Permute:
        axes: tuple

        def forward(self, x):
            return x.transpose(self.axes)

        def backward(self, g, x):
            return [g.transpose(np.argsort(self.axes))]


    @dataclass
    class Gather:
        index: object

        def forward(self, x):
            return x[self.index]

        def backward(self, g, x):
            dx = np.zeros_like(x)
            np.add.at(dx, self.index, g)
            return [dx]
wrong:
- about: Uses a fancy-index +=, which counts a repeated pick once.
  slips:
  - replace: np.add.at(dx, self.index, g)
    with: dx[self.index] += g
    at:
    - dx[self.index] += g
    kinds:
    - overwritten-gradient
- about: Never marks a tensor as visited, so a shared result has several turns.
  slips:
  - replace: |2
                  visited.add(id(self))
    with: ''
    at:
    - 'if id(self) not in visited:'
    - 'for p in self.parents:'
    - acc.append(self)
    kinds:
    - wrong-order
- about: Applies the same permutation again going back, and ReLU's rule ignores the incoming gradient.
  slips:
  - replace: g.transpose(np.argsort(self.axes))
    with: g.transpose(self.axes)
    at:
    - return [g.transpose(self.axes)]
    kinds:
    - misplaced-transpose
    - wrong-axis
  - replace: np.where(x > 0, g, 0.0)
    with: np.where(x > 0, 1.0, 0.0)
    at:
    - return [np.where(x > 0, 1.0, 0.0)]
    kinds:
    - upstream-ignored
