right: |
  def slope(f, x, h):
      right = f(x + h)
      left = f(x - h)
      run = 2 * h
      return (right - left) / run


  def along(f, xs, i):
      def g(t):
          return f(xs[:i] + [t] + xs[i + 1:])
      return g


  def gradient(f, xs, h):
      return [slope(along(f, xs, i), x, h) for i, x in enumerate(xs)]
wrong:
- about: Takes the run to be one step.
  slips:
  - replace: run = 2 * h
    with: run = h
    at:
    - run = h
    kinds:
    - wrong-scale
- about: Adds the new coordinate to the old, as if it were an offset.
  slips:
  - replace: '[t]'
    with: '[xs[i] + t]'
    at:
    - return f(xs[:i] + [xs[i] + t] + xs[i + 1:])
    kinds:
    - wrong-nudge
