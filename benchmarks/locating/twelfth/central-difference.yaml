right: |
  def slope(f, x, h):
      ahead = f(x + h)
      behind = f(x - h)
      return (ahead - behind) / (2 * h)


  def gradient(f, xs, h):
      result = []
      probe = list(xs)
      for k, nominal in enumerate(xs):
          probe[k] = nominal + h
          f_hi = f(probe)
          probe[k] = nominal - h
          f_lo = f(probe)
          probe[k] = nominal
          result.append(0.5 * (f_hi - f_lo) / h)
      return result
wrong:
- about: Never puts the nudged input back.
  slips:
  - replace: |2-
              probe[k] = nominal
              result
    with: '        result'
    at:
    - probe[k] = nominal - h
    - f_lo = f(probe)
    - result.append(0.5 * (f_hi - f_lo) / h)
    kinds:
    - wrong-nudge
- about: Without brackets the rise is multiplied by h.
  slips:
  - replace: / (2 * h)
    with: / 2 * h
    at:
    - return (ahead - behind) / 2 * h
    kinds:
    - wrong-scale
