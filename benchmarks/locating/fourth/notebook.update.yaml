right: |
  def update_parameters(parameters, grads, rate):
      new = dict(parameters)
      for l in range(1, 3):
          new[f"W{l}"] = parameters[f"W{l}"] - rate * grads[f"dW{l}"]
          new[f"b{l}"] = parameters[f"b{l}"] - rate * grads[f"db{l}"]
      return new
wrong:
  - about: "Stops before the last layer."
    slips:
      - replace: "for l in range(1, 3):"
        with: "for l in range(1, len(parameters) // 2):"
        at: ["for l in range(1, len(parameters) // 2):"]
        kinds: ["wrong-index"]
