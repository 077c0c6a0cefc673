title: Train it
kind: output
solution: ../../reference/two_layer.py
answer: train
points: {one-step: 2, several-steps: 3, losses: 1, spirals: 2}
limits: {cpu_seconds: 30}  # an answer with a loop over every single number needs several
hints:
  - The gradient points uphill. Each step needs the gradient at the place where the parameters are now.
  - Get one step right first. Afterwards, all four arrays should have moved, each by the rate times its own gradient.
  - If one step is right and several are not, look at what survives from one round of your loop to the next.
mistakes:
  - id: wrong-sign
    replace: "value - rate"
    with: "value + rate"
    says: Your step goes uphill.
    try: A weight has a positive gradient. Which way must it move for the loss to fall?
  - id: wrong-scale
    replace: "rate * grads[name]"
    with: "grads[name]"
    says: Your step is the same whatever the rate is.
    try: Halve the rate. What should become of the change in each weight?
  - id: wrong-scale
    replace: "rate * grads[name]"
    with: "rate * grads[name] / len(x)"
    says: You divide by the size of the batch twice.
    try: The loss is already a mean. Count the places where N divides something on the way to your step.
  - id: missing-gradient
    replace: "rate * grads[name]"
    with: 'rate * grads[name] * name.startswith("W")'
    says: Your biases never move.
    try: Print each of the four arrays before and after one step.
  - id: missing-gradient
    replace: "params = {name: value - rate * grads[name] for name, value in params.items()}"
    with: "for name, value in params.items():\n            value = value - rate * grads[name]"
    says: The parameters that you return are the ones that you were given.
    try: Giving a loop's variable a new value does not change the dict that it came from. Where do your new arrays go?
  - id: activation-skipped
    replace: "dh * (h > 0)"
    with: "dh"
    says: Your loop is right, but its gradients leave out the ReLU. Look at the curve, which falls all the same.
    try: Put this file's gradients through your gradient checker, starting with the layer nearest the loss.
  - id: stale-gradient
    edits:
      - {replace: "losses = []", with: "losses, total = [], dict.fromkeys(params, 0)"}
      - {replace: "        params = {name", with: "        grads = total = {name: total[name] + grads[name] for name in grads}\n        params = {name"}
    says: Each of your steps uses the sum of all the gradients so far.
    try: Print a gradient at the start of the second step. What is still in it?
  - id: stale-gradient
    edits:
      - {replace: "losses = []", with: "losses, grads = [], loss_and_grads(params, x, y, reg)[1]"}
      - {replace: "loss, grads = loss_and_grads", with: "loss, _ = loss_and_grads"}
    says: Every step uses the gradient from the starting point.
    try: A gradient tells the slope at one place only. How often do you measure it?
  - id: wrong-forward
    replace: "losses.append(loss)"
    with: "losses.append(loss_and_grads(params, x, y, reg)[0])"
    says: You record the loss after each step, where the prompt asks for the one before it.
    try: The first loss in your list should not depend on the rate. Does it?
also_right:
  - file: loops.py
  - replace: "params = {name: value - rate * grads[name] for name, value in params.items()}"
    with: "for name in grads:\n            params[name] -= rate * grads[name]"
  - edits:
      - {replace: "losses = []", with: "losses, x = [], x.astype(np.float32)"}
      - {replace: "value - rate * grads[name]", with: "(value - rate * grads[name]).astype(np.float32)"}
      - {replace: "dz.sum(axis=0)", with: "dz.sum(axis=0, keepdims=True)"}
equivalent:
  - replace: "scores - scores.max("
    with: "scores + scores.max("
    because: Any shift of a row gives the same softmax. Overflow is marked in softmax-cross-entropy, and not again here.
  - replace: "scores - scores.max(axis=1, keepdims=True)"
    with: "scores"
    because: So does no shift at all.
