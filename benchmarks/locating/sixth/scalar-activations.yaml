right: |
  import math


  class Value:
      def __init__(self, data, inputs=()):
          self.data = data
          self.grad = 0.0
          self.inputs = inputs
          self.rule = lambda: None

      def __add__(self, other):
          out = Value(self.data + other.data, (self, other))

          def rule():
              self.grad += out.grad
              other.grad += out.grad

          out.rule = rule
          return out

      def __mul__(self, other):
          out = Value(self.data * other.data, (self, other))

          def rule():
              self.grad += other.data * out.grad
              other.grad += self.data * out.grad

          out.rule = rule
          return out

      def _unary(self, value, slope):
          node = Value(value, (self,))

          def _backward():
              self.grad += slope * node.grad

          node.rule = _backward
          return node

      def tanh(self):
          t = math.tanh(self.data)
          return self._unary(t, 1 - t ** 2)

      def sigmoid(self):
          s = 1 / (1 + math.exp(-self.data))
          ds = s * (1 - s)
          return self._unary(s, ds)

      def relu(self):
          r = max(0.0, self.data)
          dr = 1.0 if r > 0 else 0.0
          return self._unary(r, dr)

      def backward(self):
          order, seen = [], set()

          def visit(value):
              if value not in seen:
                  seen.add(value)
                  for source in value.inputs:
                      visit(source)
                  order.append(value)

          visit(self)
          self.grad = 1.0
          for value in reversed(order):
              value.rule()
wrong:
- about: Attaches the rule under micrograd's name.
  slips:
  - replace: node.rule = _backward
    with: node._backward = _backward
    at:
    - node._backward = _backward
    kinds:
    - missing-gradient
- about: Loses the sigmoid's minus, and uses ReLU's value as its slope.
  slips:
  - replace: math.exp(-self.data)
    with: math.exp(self.data)
    at:
    - s = 1 / (1 + math.exp(self.data))
    kinds:
    - wrong-forward
    - wrong-sign
  - replace: dr = 1.0 if
    with: dr = r if
    at:
    - dr = r if r > 0 else 0.0
    kinds:
    - wrong-local-derivative
    - wrong-variable
