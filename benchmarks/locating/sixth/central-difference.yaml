right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      def along(i):
          def g(t):
              point = list(xs)
              point[i] = t
              return f(point)
          return g

      result = []
      for i, xi in enumerate(xs):
          result.append(slope(along(i), xi, h))
      return result
wrong:
- about: Does not copy the list.
  slips:
  - replace: point = list(xs)
    with: point = xs
    at:
    - point = xs
    - point[i] = t
    kinds:
    - wrong-nudge
- about: Adds the position where it should set it.
  slips:
  - replace: point[i] = t
    with: point[i] += t
    at:
    - point[i] += t
    kinds:
    - wrong-nudge
