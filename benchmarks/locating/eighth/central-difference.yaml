right: |
  def slope(f, x, h):
      right = f(x + h)
      left = f(x - h)
      rise = right - left
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      answer = []
      for i in range(len(xs)):
          bigger = list(xs)
          smaller = list(xs)
          bigger[i] = bigger[i] + h
          smaller[i] = smaller[i] - h
          difference = f(bigger) - f(smaller)
          answer.append(difference / (2 * h))
      return answer
wrong:
- about: Leaves out the brackets round 2 * h, and so multiplies by the step.
  slips:
  - replace: difference / (2 * h)
    with: difference / 2 * h
    at:
    - answer.append(difference / 2 * h)
    kinds:
    - wrong-scale
- about: One of the nudged lists is the original and not a copy, so the nudges pile up.
  slips:
  - replace: smaller = list(xs)
    with: smaller = xs
    at:
    - smaller = xs
    - smaller[i] = smaller[i] - h
    kinds:
    - wrong-nudge
