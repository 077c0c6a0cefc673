right: |
  import math


  class Dual:
      def __init__(self, value, tangent):
          self.value = value
          self.tangent = tangent

      def __add__(self, other):
          return Dual(self.value + other.value, self.tangent + other.tangent)

      def __mul__(self, other):
          dot = self.tangent * other.value + self.value * other.tangent
          return Dual(self.value * other.value, dot)

      def __truediv__(self, other):
          u, du = self.value, self.tangent
          v, dv = other.value, other.tangent
          top = du * v - u * dv
          return Dual(u / v, top / v**2)

      def tanh(self):
          t = math.tanh(self.value)
          return Dual(t, (1 - t**2) * self.tangent)

  # %%
  def jacobian(f, xs):
      columns = []
      seed = [0.0] * len(xs)
      for i in range(len(xs)):
          seed[i] = 1.0
          outs = f([Dual(x, s) for x, s in zip(xs, seed)])
          columns.append([o.tangent for o in outs])
          seed[i] = 0.0
      return [list(row) for row in zip(*columns)]


  def sweeps(n_inputs, n_outputs):
      return n_inputs, n_outputs
wrong:
  - about: "Leaves the earlier seeds at 1."
    slips:
      - replace: "        seed[i] = 0.0\n"
        with: ""
        at: ["seed[i] = 1.0", "columns.append([o.tangent for o in outs])"]
        kinds: ["wrong-nudge", "stale-gradient"]
  - about: "Reverses the quotient rule, and leaves the tangent out of the tanh."
    slips:
      - replace: "top = du * v - u * dv"
        with: "top = u * dv - du * v"
        at: ["top = u * dv - du * v"]
        kinds: ["wrong-sign", "wrong-local-derivative"]
      - replace: "return Dual(t, (1 - t**2) * self.tangent)"
        with: "return Dual(t, 1 - t**2)"
        at: ["return Dual(t, 1 - t**2)"]
        kinds: ["upstream-ignored", "wrong-local-derivative"]
