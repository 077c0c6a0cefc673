right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      point = list(xs)
      slopes = []
      for k, old in enumerate(xs):
          point[k] = old + h
          hi = f(point)
          point[k] = old - h
          lo = f(point)
          point[k] = old
          slopes.append((hi - lo) / (2 * h))
      return slopes
wrong:
  - about: "Never puts the nudged input back."
    slips:
      - replace: "        point[k] = old\n"
        with: ""
        at: ["lo = f(point)", "slopes.append((hi - lo) / (2 * h))"]
        kinds: ["wrong-nudge"]
  - about: "Steps back by h from the raised point, which only returns to x."
    slips:
      - replace: "point[k] = old - h"
        with: "point[k] -= h"
        at: ["point[k] -= h"]
        kinds: ["one-sided-difference", "wrong-nudge", "wrong-scale"]
