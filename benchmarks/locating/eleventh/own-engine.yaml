right: |
  """Tiny scalar autodiff. Every node stores (parent, local slope) edges."""
  from __future__ import annotations

  import math
  from graphlib import TopologicalSorter


  def _lift(x) -> Value:
      return x if isinstance(x, Value) else Value(x)


  class Value:
      def __init__(self, data: float, edges=()):
          self.data = data
          self.grad = 0.0
          self._edges = edges

      def __repr__(self) -> str:
          return f"Value({self.data}, grad={self.grad})"

      def __add__(self, rhs) -> Value:
          rhs = _lift(rhs)
          return Value(self.data + rhs.data, [(self, 1.0), (rhs, 1.0)])

      def __mul__(self, rhs) -> Value:
          rhs = _lift(rhs)
          return Value(self.data * rhs.data, [(self, rhs.data), (rhs, self.data)])

      __radd__ = __add__
      __rmul__ = __mul__

      def __neg__(self) -> Value:
          return self * -1.0

      def __sub__(self, rhs) -> Value:
          return self + (-rhs)

      def __rsub__(self, lhs) -> Value:
          return _lift(lhs) - self

      def __truediv__(self, rhs) -> Value:
          rhs = _lift(rhs)
          wrt_top = 1.0 / rhs.data
          wrt_bottom = -self.data / rhs.data**2
          return Value(self.data / rhs.data, [(self, wrt_top), (rhs, wrt_bottom)])

      def exp(self) -> Value:
          e = math.exp(self.data)
          return Value(e, [(self, e)])

      def log(self) -> Value:
          return Value(math.log(self.data), [(self, 1.0 / self.data)])

      def tanh(self) -> Value:
          t = math.tanh(self.data)
          return Value(t, [(self, 1.0 - t**2)])

      def _dependencies(self) -> dict:
          graph, stack = {}, [self]
          while stack:
              node = stack.pop()
              if node not in graph:
                  graph[node] = [parent for parent, _ in node._edges]
                  stack.extend(graph[node])
          return graph

      def backward(self) -> None:
          graph = self._dependencies()
          schedule = list(TopologicalSorter(graph).static_order())[::-1]
          self.grad = 1.0
          for node in schedule:
              for parent, slope in node._edges:
                  parent.grad += slope * node.grad
wrong:
- about: Sweeps in the order of discovery, without sorting.
  slips:
  - replace: list(TopologicalSorter(graph).static_order())[::-1]
    with: list(graph)
    at:
    - schedule = list(graph)
    - 'for node in schedule:'
    kinds:
    - wrong-order
- about: Multiplies by the root's gradient instead of the node's.
  slips:
  - replace: slope * node.grad
    with: slope * self.grad
    at:
    - parent.grad += slope * self.grad
    kinds:
    - upstream-ignored
    - wrong-variable
- about: Loses the minus in the divisor's slope, and gives exp the slope x.
  slips:
  - replace: wrt_bottom = -self.data
    with: wrt_bottom = self.data
    at:
    - wrt_bottom = self.data / rhs.data**2
    kinds:
    - wrong-sign
    - wrong-local-derivative
  - replace: '[(self, e)]'
    with: '[(self, self.data)]'
    at:
    - return Value(e, [(self, self.data)])
    kinds:
    - wrong-local-derivative
    - wrong-variable
