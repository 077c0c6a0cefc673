right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      answer = []
      for k in range(len(xs)):

          # f with everything frozen apart from input k
          def just_this_one(v):
              trial = list(xs)
              trial[k] = v
              return f(trial)

          answer.append(slope(just_this_one, xs[k], h))
      return answer
wrong:
- about: Does not copy the list, so earlier nudges stay in place.
  slips:
  - replace: trial = list(xs)
    with: trial = xs
    at:
    - trial = xs
    - trial[k] = v
    kinds:
    - wrong-nudge
- about: Divides by h rather than 2h.
  slips:
  - replace: run = 2 * h
    with: run = h
    at:
    - run = h
    - return rise / run
    kinds:
    - wrong-scale
