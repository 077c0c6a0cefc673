title: Zero the gradients
kind: output
answer: [train, step_on_parts]
points: {train: 3, parts: 2, leftovers: 1}
hints:
  - A step has four parts, the forward pass, the backward pass, the update and the clearing. Which orders make sense?
  - At the moment of an update, each gradient must hold what this step's backward passes added, and nothing else.
  - Print each gradient just before every backward pass. In `train` it should always be 0. When should it be, with parts?
mistakes:
  - id: stale-gradient
    replace: "p.grad = 0.0"
    with: "pass"
    says: Your numbers are those of a loop that never clears a gradient.
    try: Print a parameter's gradient just before each backward pass. If you do clear it, does that reach `.grad`?
  - id: stale-gradient
    edits:
      - {replace: "        clear(params)\n        loss()", with: "        loss()"}
      - {replace: "    clear(params)\n    for part", with: "    for part"}
      - {replace: "p.data -= rate * p.grad", with: "p.data -= rate * p.grad\n    clear(params)"}
    says: You clear after each step, so the first one includes the gradient that the parameters arrived with.
    try: Set a parameter's gradient to 100 by hand, and then take one step. Should that change anything?
  - id: stale-gradient
    replace: "    for _ in range(steps):\n        clear(params)\n"
    with: "    clear(params)\n    for _ in range(steps):\n"
    says: Your first step is right. Each later one uses the sum of all the gradients so far.
    try: Print a gradient just before the second backward pass. What is it, and what should it be?
  - id: stale-gradient
    replace: "        clear(params)\n        loss().backward()\n        descend(params, rate)\n"
    with: "        loss().backward()\n        descend(params, rate)\n        clear(params)\n"
    says: Your first step in `train` includes the gradient that the parameters arrived with.
    try: Set a parameter's gradient to 100 by hand, and then train for one step. Should that change anything?
  - id: stale-gradient
    replace: "    clear(params)\n    for part"
    with: "    for part"
    says: Your step on the parts includes the gradient that the parameters arrived with.
    try: Call `step_on_parts` twice in a row. What do the gradients hold when the second call begins?
  - id: stale-gradient
    replace: "    for _ in range(steps):\n        clear(params)\n        loss().backward()"
    with: "    result = loss()\n    for _ in range(steps):\n        clear(params)\n        result.backward()"
    says: Every step of yours uses the gradient at the starting point.
    try: A graph holds the numbers of the pass that built it. Count your forward passes, and your steps.
  - id: missing-gradient
    replace: "        clear(params)\n        loss().backward()\n"
    with: "        loss().backward()\n        clear(params)\n"
    says: Your parameters never move.
    try: Print a gradient at the moment of the update. If it is there, check that the update reaches `.data`.
  - id: wrong-sign
    replace: "p.data -= rate"
    with: "p.data += rate"
    says: Your steps go uphill.
    try: Print the loss at each step. A gradient points the way in which the loss grows; which way do you want?
  - id: overwritten-gradient
    replace: "    clear(params)\n    for part in losses:\n"
    with: "    for part in losses:\n        clear(params)\n"
    says: Only the last of the losses counts in your step.
    try: Print a gradient after each part. What has become of the first part's share by the end?
  - id: wrong-scale
    replace: "rate / len(losses)"
    with: "rate"
    says: Your step is on the sum of the losses, and not on their mean.
    try: Pass the same loss twice. Should the step be any longer than with that loss once?
  - id: early-update
    replace: "        clear(params)\n        loss().backward()\n        descend(params, rate)\n"
    with: "        for p in params:\n            clear([p])\n            loss().backward()\n            descend([p], rate)\n"
    says: In `train`, you move one parameter, and then measure the next one's gradient at the new point.
  - id: early-update
    replace: "    clear(params)\n    for part in losses:\n        part().backward()\n    descend(params, rate / len(losses))"
    with: "    for p in params:\n        clear([p])\n        for part in losses:\n            part().backward()\n        descend([p], rate / len(losses))"
    says: In `step_on_parts`, you move one parameter, and then measure the next one's gradient at the new point.
also_right:
  - file: one_graph.py
  - file: clears_after.py
