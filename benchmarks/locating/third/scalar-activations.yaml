right: |
  import activations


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

      def activate(self, fn, dfn):
          y = Value(fn(self.data), (self,))

          def rule():
              local = dfn(self.data)
              self.grad += y.grad * local

          y.rule = rule
          return y

      def tanh(self):
          return self.activate(activations.tanh, activations.d_tanh)

      def sigmoid(self):
          return self.activate(activations.sigmoid, activations.d_sigmoid)

      def relu(self):
          return self.activate(activations.relu, activations.d_relu)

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
others:
  activations.py: |
    from math import exp, tanh


    def d_tanh(x):
        return 1 - tanh(x) ** 2


    def sigmoid(x):
        if x >= 0:
            return 1 / (1 + exp(-x))
        return exp(x) / (1 + exp(x))


    def d_sigmoid(x):
        return sigmoid(x) * (1 - sigmoid(x))


    def relu(x):
        return max(0.0, x)


    def d_relu(x):
        return float(x > 0)
wrong:
- about: Hands the output to slopes that expect the input.
  slips:
  - replace: dfn(self.data)
    with: dfn(y.data)
    at:
    - local = dfn(y.data)
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Tanh has the slope of tan; relu's value is capped at zero.
  slips:
  - replace: 1 - tanh(x) ** 2
    with: 1 + tanh(x) ** 2
    at:
    - return 1 + tanh(x) ** 2
    kinds:
    - wrong-local-derivative
  - replace: max(0.0, x)
    with: min(0.0, x)
    at:
    - return min(0.0, x)
    kinds:
    - wrong-forward
