right: |
  def slope(f, x, h):
      rise = f(x + h) - f(x - h)
      run = 2 * h
      return rise / run


  def gradient(f, xs, h):
      answer = []
      point = list(xs)
      for i in range(len(point)):
          old = point[i]
          point[i] = old + h
          above = f(point)
          point[i] = old - h
          below = f(point)
          point[i] = old
          answer.append((above - below) / (2 * h))
      return answer
wrong:
- about: "Never puts an input back after nudging it."
  slips:
  - replace: "        point[i] = old\n"
    with: ""
    at:
    - "below = f(point)"
    - "answer.append((above - below) / (2 * h))"
    - "point[i] = old - h"
    kinds: [wrong-nudge]
- about: "Leaves out the brackets, so halves and then multiplies by h."
  slips:
  - replace: "/ (2 * h))"
    with: "/ 2 * h)"
    at:
    - "answer.append((above - below) / 2 * h)"
    kinds: [wrong-scale]
