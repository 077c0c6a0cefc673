right: |
  def clear(params):
      for p in params:
          p.grad = 0.0


  def descend(params, lr):
      for w in params:
          w.data -= lr * w.grad


  def train(params, loss, rate, steps):
      for _ in range(steps):
          clear(params)  # old gradients
          loss().backward()
          descend(params, rate)


  def step_on_parts(params, losses, rate):
      clear(params)
      for part in losses:
          part().backward()
      descend(params, rate / len(losses))
wrong:
  - about: "Clears after the step, so the gradients that arrive spoil the first."
    slips:
      - replace: "        clear(params)  # old gradients\n        loss().backward()\n        descend(params, rate)\n"
        with: "        loss().backward()\n        descend(params, rate)\n        clear(params)  # old gradients\n"
        at: ["clear(params)  # old gradients", "loss().backward()"]
        kinds: ["stale-gradient"]
  - about: "Divides by the number of parameters and not of parts."
    slips:
      - replace: "descend(params, rate / len(losses))"
        with: "descend(params, rate / len(params))"
        at: ["descend(params, rate / len(params))"]
        kinds: ["wrong-scale", "wrong-variable"]
