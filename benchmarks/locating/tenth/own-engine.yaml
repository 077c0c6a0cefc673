right: |
  import math

  from sweep import run_backward


  class Value:
      # each value keeps a list of (parent, local derivative)
      def __init__(self, data, edges=None):
          self.data = data
          self.grad = 0.0
          self.edges = edges or []

      def __add__(self, o):
          o = wrap(o)
          return Value(self.data + o.data, [(self, 1.0), (o, 1.0)])

      def __mul__(self, o):
          o = wrap(o)
          return Value(self.data * o.data, [(self, o.data), (o, self.data)])

      def __sub__(self, o):
          o = wrap(o)
          return Value(self.data - o.data, [(self, 1.0), (o, -1.0)])

      __radd__ = __add__
      __rmul__ = __mul__

      def __rsub__(self, o):
          return wrap(o) - self

      def exp(self):
          e = math.exp(self.data)
          return Value(e, [(self, e)])

      def log(self):
          slope = 1 / self.data
          return Value(math.log(self.data), [(self, slope)])

      def tanh(self):
          t = math.tanh(self.data)
          return Value(t, [(self, 1 - t ** 2)])

      def backward(self):
          run_backward(self)


  def wrap(thing):
      return thing if isinstance(thing, Value) else Value(thing)
others:
  sweep.py: |
    def collect(node, visited, result):
        if id(node) in visited:
            return
        visited.add(id(node))
        for parent, _ in node.edges:
            collect(parent, visited, result)
        result.append(node)


    def run_backward(root):
        nodes = []
        collect(root, set(), nodes)
        root.grad = 1.0
        for node in nodes[::-1]:
            for parent, local in node.edges:
                parent.grad += local * node.grad
wrong:
- about: Never marks a node as visited, so shared nodes have several turns.
  slips:
  - replace: |2
          visited.add(id(node))
    with: ''
    at:
    - 'if id(node) in visited:'
    - 'for parent, _ in node.edges:'
    - result.append(node)
    kinds:
    - wrong-order
- about: Treats 3 - a as a - 3.
  slips:
  - replace: wrap(o) - self
    with: self - wrap(o)
    at:
    - return self - wrap(o)
    kinds:
    - wrong-forward
    - swapped-operands
    - wrong-sign
- about: Each factor gets its own value as slope, and exp records its input as its slope.
  slips:
  - replace: '[(self, o.data), (o, self.data)]'
    with: '[(self, self.data), (o, o.data)]'
    at:
    - return Value(self.data * o.data, [(self, self.data), (o, o.data)])
    kinds:
    - swapped-operands
    - wrong-variable
  - replace: '[(self, e)]'
    with: '[(self, self.data)]'
    at:
    - return Value(e, [(self, self.data)])
    kinds:
    - wrong-local-derivative
    - wrong-variable
