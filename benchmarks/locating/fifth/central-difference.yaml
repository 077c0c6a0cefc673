right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def moved(point, i, amount):
      new_point = list(point)
      new_point[i] += amount
      return new_point


  def gradient(f, xs, h):
      answer = []
      for i in range(len(xs)):
          above = f(moved(xs, i, h))
          below = f(moved(xs, i, -h))
          answer.append((above - below) / (2 * h))
      return answer
wrong:
- about: "The helper changes the caller's list instead of a copy."
  slips:
  - replace: "new_point = list(point)"
    with: "new_point = point"
    at: ["new_point = point"]
    kinds: ["wrong-nudge"]
- about: "Divided by 2 and then multiplied by h, for want of brackets."
  slips:
  - replace: "/ (2 * h))"
    with: "/ 2 * h)"
    at: ["answer.append((above - below) / 2 * h)"]
    kinds: ["wrong-scale"]
