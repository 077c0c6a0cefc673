right: |
  def sgd_momentum(w, dw, config):
      mu, lr = config["momentum"], config["rate"]
      if "velocity" not in config:
          config["velocity"] = 0 * w
      previous = config["velocity"]
      step = lr * dw
      config["velocity"] = mu * previous - step
      return w + config["velocity"], config
wrong:
- about: Moves by the old velocity.
  slips:
  - replace: w + config["velocity"]
    with: w + previous
    at:
    - return w + previous, config
    kinds:
    - wrong-variable
    - stale-gradient
- about: Applies the momentum to the new step too.
  slips:
  - replace: mu * previous - step
    with: mu * (previous - step)
    at:
    - config["velocity"] = mu * (previous - step)
    kinds:
    - wrong-scale
    - other
