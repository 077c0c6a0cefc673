right: |
  import math


  class Value:
      """Each value keeps its parents, paired with the local slopes."""

      def __init__(self, data, edges=()):
          self.data = data
          self.grad = 0.0
          self.edges = edges

      def __add__(self, other):
          other = lift(other)
          return Value(self.data + other.data, [(self, 1.0), (other, 1.0)])

      def __mul__(self, other):
          other = lift(other)
          return Value(self.data * other.data, [(self, other.data), (other, self.data)])

      __radd__ = __add__
      __rmul__ = __mul__

      def __neg__(self):
          return Value(-self.data, [(self, -1.0)])

      def __sub__(self, other):
          return self + -lift(other)

      def __rsub__(self, other):
          return lift(other) - self

      def __pow__(self, k):
          slope = k * self.data ** (k - 1) if k != 0 else 0.0
          return Value(self.data**k, [(self, slope)])

      def __truediv__(self, other):
          return self * lift(other) ** -1

      def __rtruediv__(self, other):
          return lift(other) / self

      def exp(self):
          e = math.exp(self.data)
          return Value(e, [(self, e)])

      def log(self):
          return Value(math.log(self.data), [(self, 1 / self.data)])

      def tanh(self):
          t = math.tanh(self.data)
          return Value(t, [(self, 1 - t**2)])

      def backward(self):
          self.grad = 1.0
          for node in reversed(postorder(self)):
              for parent, slope in node.edges:
                  parent.grad += slope * node.grad


  def lift(x):
      return x if isinstance(x, Value) else Value(x)


  def postorder(root):
      done, seen, stack = [], set(), [(root, False)]
      while stack:
          node, expanded = stack.pop()
          if expanded:
              done.append(node)
          elif node not in seen:
              seen.add(node)
              stack.append((node, True))
              stack.extend((parent, False) for parent, _ in node.edges)
      return done
wrong:
- about: Never marks a node as seen, so shared nodes have several turns.
  slips:
  - replace: |2-

                  seen.add(node)
    with: ''
    at:
    - 'elif node not in seen:'
    - stack.append((node, True))
    kinds:
    - wrong-order
- about: The reflected subtraction subtracts the wrong way round.
  slips:
  - replace: return lift(other) - self
    with: return self - lift(other)
    at:
    - return self - lift(other)
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-sign
- about: The power's slope keeps its exponent, and the slope of exp is its input.
  slips:
  - replace: self.data ** (k - 1) if
    with: self.data ** k if
    at:
    - slope = k * self.data ** k if k != 0 else 0.0
    kinds:
    - wrong-local-derivative
  - replace: '[(self, e)]'
    with: '[(self, self.data)]'
    at:
    - return Value(e, [(self, self.data)])
    kinds:
    - wrong-variable
    - wrong-local-derivative
