right: |
  import math


  def wrap(v):
      return v if isinstance(v, Value) else Value(v)


  class Value:
      # parents is a list of (node, local derivative)
      def __init__(self, data, parents=()):
          self.data = data
          self.grad = 0.0
          self.parents = list(parents)

      def __repr__(self):
          return f"Value({self.data}, grad={self.grad})"

      def __add__(self, o):
          o = wrap(o)
          return Value(self.data + o.data, [(self, 1.0), (o, 1.0)])

      def __mul__(self, o):
          o = wrap(o)
          return Value(self.data * o.data, [(self, o.data), (o, self.data)])

      __radd__ = __add__
      __rmul__ = __mul__

      def __neg__(self):
          return self * -1

      def __sub__(self, o):
          return self + (-o)

      def __rsub__(self, o):
          return wrap(o) - self

      def exp(self):
          e = math.exp(self.data)
          return Value(e, [(self, e)])

      def log(self):
          y = math.log(self.data)
          return Value(y, [(self, 1 / self.data)])

      def relu(self):
          on = 1.0 if self.data > 0 else 0.0
          return Value(self.data * on, [(self, on)])

      def backward(self):
          topo = []
          build(self, set(), topo)
          self.grad = 1.0
          for node in topo[::-1]:
              for parent, local in node.parents:
                  parent.grad += local * node.grad


  def build(node, visited, topo):
      if id(node) in visited:
          return
      visited.add(id(node))
      for parent, _ in node.parents:
          build(parent, visited, topo)
      topo.append(node)
wrong:
- about: "Never marks a node as visited, so shared nodes have several turns."
  slips:
  - replace: "    visited.add(id(node))\n"
    with: ""
    at:
    - "if id(node) in visited:"
    - "return"
    - "for parent, _ in node.parents:"
    - "topo.append(node)"
    kinds: [wrong-order]
- about: "Multiplies by the root's gradient instead of the current node's."
  slips:
  - replace: "local * node.grad"
    with: "local * self.grad"
    at:
    - "parent.grad += local * self.grad"
    kinds: [wrong-variable, upstream-ignored]
- about: "Treats reflected subtraction as if it commuted, and takes the reciprocal of log's output."
  slips:
  - replace: "return wrap(o) - self"
    with: "return self - wrap(o)"
    at:
    - "return self - wrap(o)"
    kinds: [wrong-forward, wrong-sign, swapped-operands]
  - replace: "1 / self.data"
    with: "1 / y"
    at:
    - "return Value(y, [(self, 1 / y)])"
    kinds: [wrong-variable, wrong-local-derivative]
