right: |
  def gradient(f, xs, h):
      point = xs[:]
      result = [0.0] * len(xs)
      k = 0
      while k < len(point):
          point[k] += h
          ahead = f(point)
          point[k] -= 2 * h
          behind = f(point)
          point[k] = xs[k]
          result[k] = (ahead - behind) / (2 * h)
          k += 1
      return result


  def slope(f, x, h):
      return gradient(lambda v: f(v[0]), [x], h)[0]
wrong:
- about: Steps back by only h, to the point itself.
  slips:
  - replace: point[k] -= 2 * h
    with: point[k] -= h
    at:
    - point[k] -= h
    kinds:
    - one-sided-difference
    - wrong-nudge
    - wrong-scale
- about: Never puts the input back.
  slips:
  - replace: |2
              point[k] = xs[k]
    with: ''
    at:
    - behind = f(point)
    - result[k] = (ahead - behind) / (2 * h)
    - k += 1
    kinds:
    - wrong-nudge
