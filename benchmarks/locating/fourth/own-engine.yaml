right: |
  import math

  # each rule gets the result and the operands, and gives the local slopes
  SLOPES = {
      "add": lambda z, a, b: (1.0, 1.0),
      "sub": lambda z, a, b: (1.0, -1.0),
      "mul": lambda z, a, b: (b, a),
      "div": lambda z, a, b: (1 / b, -z / b),
      "exp": lambda z, a: (z,),
      "log": lambda z, a: (1 / a,),
      "tanh": lambda z, a: (1 - z * z,),
      "relu": lambda z, a: (float(a > 0),),
  }


  def postorder(node, done, out):
      if node in done:
          return out
      done.add(node)
      for arg in node.args:
          postorder(arg, done, out)
      out.append(node)
      return out


  class Value:
      def __init__(self, data, op=None, args=()):
          self.data, self.op, self.args = data, op, args
          self.grad = 0.0

      def __add__(self, o):
          return Value(self.data + o.data, "add", (self, o))

      def __sub__(self, o):
          return Value(self.data - o.data, "sub", (self, o))

      def __mul__(self, o):
          return Value(self.data * o.data, "mul", (self, o))

      def __truediv__(self, o):
          return Value(self.data / o.data, "div", (self, o))

      def exp(self):
          return Value(math.exp(self.data), "exp", (self,))

      def log(self):
          return Value(math.log(self.data), "log", (self,))

      def tanh(self):
          return Value(math.tanh(self.data), "tanh", (self,))

      def relu(self):
          return Value(max(0.0, self.data), "relu", (self,))

      def backward(self):
          self.grad = 1.0
          for v in postorder(self, set(), [])[::-1]:
              if v.op is None:
                  continue
              slopes = SLOPES[v.op](v.data, *[a.data for a in v.args])
              for a, s in zip(v.args, slopes):
                  a.grad += s * v.grad
wrong:
  - about: "Takes the slope of the log from its output."
    slips:
      - replace: "\"log\": lambda z, a: (1 / a,),"
        with: "\"log\": lambda z, a: (1 / z,),"
        at: ["\"log\": lambda z, a: (1 / z,),"]
        kinds: ["wrong-local-derivative", "wrong-variable"]
  - about: "Never marks a node as done, so shared results have several turns."
    slips:
      - replace: "    done.add(node)\n"
        with: ""
        at: ["if node in done:", "for arg in node.args:", "out.append(node)"]
        kinds: ["wrong-order"]
  - about: "Stops the sweep at the first input that it meets, and loses the divisor's minus sign."
    slips:
      - replace: "continue"
        with: "break"
        at: ["break"]
        kinds: ["missing-gradient", "missing-node"]
      - replace: "\"div\": lambda z, a, b: (1 / b, -z / b),"
        with: "\"div\": lambda z, a, b: (1 / b, z / b),"
        at: ["\"div\": lambda z, a, b: (1 / b, z / b),"]
        kinds: ["wrong-sign", "wrong-local-derivative"]
