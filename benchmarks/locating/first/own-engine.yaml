right: |
  import math


  class Value:
      def __init__(self, data, children=()):
          self.data = data
          self.grad = 0.0
          self._prev = children
          self._backward = lambda: None

      def __add__(self, other):
          other = other if isinstance(other, Value) else Value(other)
          out = Value(self.data + other.data, (self, other))

          def _backward():
              self.grad += out.grad
              other.grad += out.grad
          out._backward = _backward
          return out

      def __mul__(self, other):
          other = other if isinstance(other, Value) else Value(other)
          out = Value(self.data * other.data, (self, other))

          def _backward():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad
          out._backward = _backward
          return out

      def __pow__(self, k):
          out = Value(self.data**k, (self,))

          def _backward():
              self.grad += k * self.data ** (k - 1) * out.grad
          out._backward = _backward
          return out

      def exp(self):
          out = Value(math.exp(self.data), (self,))

          def _backward():
              self.grad += out.data * out.grad
          out._backward = _backward
          return out

      def log(self):
          out = Value(math.log(self.data), (self,))

          def _backward():
              self.grad += out.grad / self.data
          out._backward = _backward
          return out

      def __neg__(self):
          return self * -1

      def __sub__(self, other):
          return self + (-other)

      def __truediv__(self, other):
          return self * other**-1

      __radd__ = __add__
      __rmul__ = __mul__

      def backward(self):
          topo, visited = [], set()

          def build(v):
              if v not in visited:
                  visited.add(v)
                  for child in v._prev:
                      build(child)
                  topo.append(v)
          build(self)
          self.grad = 1.0
          for node in reversed(topo):
              node._backward()
wrong:
- about: The logarithm divides by its result.
  slips:
  - replace: out.grad / self.data
    with: out.grad / out.data
    at:
    - self.grad += out.grad / out.data
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Appends a node again on each visit.
  slips:
  - replace: '                topo.append(v)'
    with: '            topo.append(v)'
    at:
    - topo.append(v)
    kinds:
    - wrong-order
- about: Exp does not record its operand; the power rule lacks its factor.
  slips:
  - replace: Value(math.exp(self.data), (self,))
    with: Value(math.exp(self.data))
    at:
    - out = Value(math.exp(self.data))
    kinds:
    - wrong-record
    - missing-node
    - missing-gradient
  - replace: += k * self.data ** (k - 1)
    with: += self.data ** (k - 1)
    at:
    - self.grad += self.data ** (k - 1) * out.grad
    kinds:
    - wrong-local-derivative
    - wrong-scale
