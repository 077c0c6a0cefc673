title: The central difference
kind: output
answer: [slope, gradient]
points: {slope: 2, gradient: 2}
hints:
  - Sketch the curve, and mark the two points at which you look. How far apart are they?
  - With all the other inputs held still, f is a function of one number, and you can already measure those.
  - Print the list at each call of f. Exactly one number should differ from xs, and by exactly h.
mistakes:
  - id: one-sided-difference
    replace: "(f(x + h) - f(x - h)) / (2 * h)"
    with: "(f(x + h) - f(x)) / h"
    says: Your numbers are those of a step to the right alone.
    try: Measure the slope of x² at 0 with a step of 1. It should be 0; which point would balance yours?
  - id: wrong-scale
    replace: "/ (2 * h)"
    with: "/ h"
    try: Mark the two points at which you call f. How long is the run between them?
  - id: wrong-scale
    replace: "/ (2 * h)"
    with: "/ 2 * h"
    says: Your rise is multiplied by h, where it should be divided by it.
    try: Python works through * and / from left to right. Ask it for 6 / 2 * 3.
  - id: wrong-sign
    replace: "f(x + h) - f(x - h)"
    with: "f(x - h) - f(x + h)"
    try: Measure a function that rises, such as f(x) = x. Which of your two values is the larger?
  - id: wrong-step-size
    replace: "    return (f(x + h)"
    with: "    h = 1e-5\n    return (f(x + h)"
    says: Your numbers are the exact slopes, as if the step were tiny whatever h is.
    try: Call your function with two different steps on x³. Should the results be the same?
  - id: wrong-nudge
    file: in_place.py
    replace: "        below = f(xs)\n        xs[i] += h\n"
    with: "        below = f(xs)\n"
    says: Each input stays a step too low after its turn, so later slopes are measured at another point.
    try: Print xs at the start of each turn of your loop. Is it still the point that you were given?
  - id: wrong-nudge
    replace: "f([*xs[:i], x, *xs[i + 1 :]])"
    with: "f([each + x - xs[i] for each in xs])"
    says: You nudge all the inputs at once, so every slope comes out as the sum of them all.
    try: To learn what one input does to f, what must the others do meanwhile?
  - id: wrong-nudge
    file: in_place.py
    replace: "        above = f(xs)\n        xs[i] -= 2 * h\n        below = f(xs)\n        xs[i] += h\n"
    with: "        xs[i] -= h\n        above = below = f(xs)\n"
    says: Every slope is 0.
    try: Print both lists just before you call f. Do they differ? Giving a list a second name does not copy it.
  - id: wrong-nudge
    file: in_place.py
    replace: "        xs[i] -= 2 * h\n        below = f(xs)\n        xs[i] += h\n"
    with: "        xs[i] -= h\n        below = f(xs)\n"
    says: Your lower point is xs itself, and not a step below it.
    try: Print the list at both calls of f. After a step up, where does one step down leave you?
also_right:
  - file: in_place.py
  - file: with_numpy.py
