right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) -> the state after each step, (T, N, H)."""
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      """Return (dx, dh0, dWx, dWh, db). dout is (T, N, H): a gradient for every state."""
      hs = rnn(x, h0, Wx, Wh, b)
      periods = x.shape[0]

      # lag the states by one period, like shift(1) in pandas
      lagged = np.roll(hs, 1, axis=0)
      lagged[0] = h0

      # pass 1: the error at each period, before the tanh
      errors = np.zeros_like(hs)
      carried = np.zeros(h0.shape)
      for t in range(periods - 1, -1, -1):
          total = dout[t] + carried
          errors[t] = total * (1 - hs[t] ** 2)
          carried = errors[t] @ Wh.T

      # pass 2: aggregate over periods and rows
      dx = errors @ Wx.T
      dWx = np.tensordot(x, errors, axes=([0, 1], [0, 1]))
      dWh = np.tensordot(lagged, errors, axes=([0, 1], [0, 1]))
      db = errors.sum(axis=(0, 1))
      return dx, carried, dWx, dWh, db
wrong:
- about: The loop stops before step 0.
  slips:
  - replace: range(periods - 1, -1, -1)
    with: range(periods - 1, 0, -1)
    at:
    - 'for t in range(periods - 1, 0, -1):'
    kinds:
    - wrong-index
- about: Forgets to put h0 in the first lagged slot.
  slips:
  - replace: |2
          lagged[0] = h0
    with: ''
    at:
    - lagged = np.roll(hs, 1, axis=0)
    - dWh = np.tensordot(lagged, errors, axes=([0, 1], [0, 1]))
    kinds:
    - wrong-variable
    - wrong-index
- about: Carries the gradient back from before the tanh's slope is applied.
  slips:
  - replace: carried = errors[t] @ Wh.T
    with: carried = total @ Wh.T
    at:
    - carried = total @ Wh.T
    kinds:
    - activation-skipped
    - wrong-variable
- about: Leaves the transpose off Wh, and sums dout for the bias.
  slips:
  - replace: errors[t] @ Wh.T
    with: errors[t] @ Wh
    at:
    - carried = errors[t] @ Wh
    kinds:
    - misplaced-transpose
  - replace: db = errors.sum
    with: db = dout.sum
    at:
    - db = dout.sum(axis=(0, 1))
    kinds:
    - wrong-variable
    - activation-skipped
