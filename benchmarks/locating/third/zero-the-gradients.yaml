right: |
  def gradients_of(params, fn):
      for q in params:
          q.grad = 0
      fn().backward()
      return [q.grad for q in params]


  def step_on_parts(params, losses, rate):
      totals = [0.0] * len(params)
      for fn in losses:
          grads = gradients_of(params, fn)
          totals = [t + g for t, g in zip(totals, grads)]
      n = len(losses)
      for param, total in zip(params, totals):
          param.data -= rate * (total / n)


  # %%
  def train(params, loss, rate, steps):
      done = 0
      while done < steps:
          step_on_parts(params, [loss], rate)
          done += 1
wrong:
- about: Divides by the number of parameters.
  slips:
  - replace: n = len(losses)
    with: n = len(params)
    at:
    - n = len(params)
    kinds:
    - wrong-scale
    - wrong-variable
- about: Clears after reading, so the gradients that arrived are used.
  slips:
  - replace: |2
          for q in params:
              q.grad = 0
          fn().backward()
          return [q.grad for q in params]
    with: |2
          fn().backward()
          found = [q.grad for q in params]
          for q in params:
              q.grad = 0
          return found
    at:
    - fn().backward()
    - 'for q in params:'
    - q.grad = 0
    kinds:
    - stale-gradient
