right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      result = []
      for k in range(len(xs)):
          def along(t):
              point = list(xs)
              point[k] = t
              return f(point)

          result.append(slope(along, xs[k], h))
      return result
wrong:
- about: "Does not copy the list, so earlier inputs stay nudged."
  slips:
  - replace: "point = list(xs)"
    with: "point = xs"
    at:
    - "point = xs"
    kinds: [wrong-nudge]
- about: "Divides the two-sided rise by a single step."
  slips:
  - replace: "run = 2 * h"
    with: "run = h"
    at:
    - "run = h"
    kinds: [wrong-scale]
