title: Back through time
kind: backward
solution: ../../reference/sequences.py
forward: rnn
answer: rnn_backward
points: {dx: 1, dh0: 1, dWx: 1, dWh: 1, db: 1, one-step: 3, through-time: 2}
hints:
  - Write the backward pass of one step first. It is a tanh behind two linear layers that share a bias.
  - Go through the steps from the last to the first. Each state gets a gradient from dout, and another from the step after it.
  - Carry one array from each step to the one before it. What is it at the very end of the sequence, and what is it after step 0?
mistakes:
  - id: missing-term
    replace: "dout[t] + from_future"
    with: "dout[t]"
    says: Each step hears only from its own output, so nothing travels back through time.
    try: Let dout be zero except at the last step. Can the first input still move the loss?
  - id: missing-term
    replace: "dout[t] + from_future"
    with: "dout[t] if t == len(x) - 1 else from_future"
    says: Only the last step's dout is used.
    try: Every state is also an output. Count the arrows that leave a state in the middle of the sequence.
  - id: wrong-order
    replace: "reversed(range(len(x)))"
    with: "range(len(x))"
    says: You go through the steps from the first to the last.
    try: A state's gradient is complete only when everything that used it has reported. Which state is complete at the start?
  - id: overwritten-gradient
    edits:
      - {replace: "dWx +=", with: "dWx ="}
      - {replace: "dWh +=", with: "dWh ="}
      - {replace: "db +=", with: "db ="}
    says: The weights keep the gradient of one step only.
    try: Every step uses the same weights. What becomes of one step's share when your loop moves on to the next?
  - id: wrong-index
    replace: "hs[t - 1] if t else h0"
    with: "hs[t - 1]"
    says: At the first step, you take the last state of the sequence for the one that came before.
    try: What does an index of t − 1 pick out in Python when t is 0? What did that step really start from?
  - id: wrong-index
    replace: "hs[t - 1] if t else h0"
    with: "hs[t]"
    says: Your dWh uses the state that each step put out.
    try: Which state does Wh multiply in step t?
  - id: misplaced-transpose
    replace: "dz @ Wh.T"
    with: "dz @ Wh"
    says: The signal goes back through Wh the way that it came forwards. Wh is square, so no shape complains.
    try: Call the axes of Wh "old state" and "new state". Which of them must the product sum over on the way back?
  - id: activation-skipped
    replace: "dh * (1 - hs[t] ** 2)"
    with: "dh"
    says: Your numbers are right for a layer with no tanh on the way back.
    try: A state is stuck near 1. How much can the weights move it?
also_right:
  - file: one_output_at_a_time.py
  - edits:
      - {replace: "dh = dout[t] + from_future", with: "dout[t] += from_future\n        dh = dout[t]"}
      - {replace: "dh * (1 - hs[t] ** 2)", with: "dh / np.cosh(x[t] @ Wx + [h0, *hs][t] @ Wh + b) ** 2"}
      - {replace: "x[t].T @ dz", with: "np.einsum('nd,nh->dh', x[t], dz)"}
  - replace: "hs = rnn(x, h0, Wx, Wh, b)"
    with: "dout, x, h0, Wx, Wh, b = (a.astype(np.float32) for a in (dout, x, h0, Wx, Wh, b))\n    hs = rnn(x, h0, Wx, Wh, b)"
