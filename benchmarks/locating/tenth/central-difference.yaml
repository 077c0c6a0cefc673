right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      answer = []
      for k in range(len(xs)):

          def along_k(value):
              point = list(xs)
              point[k] = value
              return f(point)

          answer.append(slope(along_k, xs[k], h))
      return answer
wrong:
- about: Does not copy the list, so each input stays nudged.
  slips:
  - replace: point = list(xs)
    with: point = xs
    at:
    - point = xs
    - point[k] = value
    kinds:
    - wrong-nudge
- about: Takes the run to be one step.
  slips:
  - replace: run = 2 * h
    with: run = h
    at:
    - run = h
    kinds:
    - wrong-scale
