right: |
  def slope(f, x, h):
      return (f(x + h) - f(x - h)) / (2 * h)


  def gradient(f, xs, h):
      grads = []
      for i in range(len(xs)):
          up = list(xs)
          down = list(xs)
          up[i] += h
          down[i] -= h
          rise = f(up) - f(down)
          grads.append(rise / (2 * h))
      return grads
wrong:
- about: The copies are made once, so the nudges pile up.
  slips:
  - replace: |2
          for i in range(len(xs)):
              up = list(xs)
              down = list(xs)
    with: |2
          up = list(xs)
          down = list(xs)
          for i in range(len(xs)):
    at:
    - up = list(xs)
    - down = list(xs)
    - 'for i in range(len(xs)):'
    kinds:
    - wrong-nudge
- about: Lost brackets in slope; gradient subtracts the loss at the point itself.
  slips:
  - replace: f(x - h)) / (2 * h)
    with: f(x - h)) / 2 * h
    at:
    - return (f(x + h) - f(x - h)) / 2 * h
    kinds:
    - wrong-scale
  - replace: f(up) - f(down)
    with: f(up) - f(xs)
    at:
    - rise = f(up) - f(xs)
    kinds:
    - one-sided-difference
    - wrong-variable
    - wrong-scale
