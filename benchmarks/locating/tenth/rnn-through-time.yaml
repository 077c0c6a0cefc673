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
      hs = rnn(x, h0, Wx, Wh, b)
      T = len(x)
      before = np.concatenate([h0[None], hs[:-1]])

      # pass 1: the error signal inside each tanh
      deltas = np.zeros_like(hs)
      from_future = np.zeros_like(h0)
      for t in range(T - 1, -1, -1):
          total = dout[t] + from_future
          deltas[t] = total * (1 - hs[t] ** 2)
          from_future = deltas[t] @ Wh.T

      # pass 2: everything else at once
      dx = deltas @ Wx.T
      dWx = np.einsum("tnd,tnh->dh", x, deltas)
      dWh = np.einsum("tni,tnj->ij", before, deltas)
      db = deltas.sum(axis=(0, 1))
      return dx, from_future, dWx, dWh, db
wrong:
- about: The loop stops before step 0.
  slips:
  - replace: range(T - 1, -1, -1)
    with: range(T - 1, 0, -1)
    at:
    - 'for t in range(T - 1, 0, -1):'
    kinds:
    - wrong-index
- about: Passes the gradient to the previous state without the tanh's slope.
  slips:
  - replace: from_future = deltas[t] @ Wh.T
    with: from_future = total @ Wh.T
    at:
    - from_future = total @ Wh.T
    kinds:
    - activation-skipped
    - wrong-variable
- about: Accumulates the carried gradient, which should be replaced at each step.
  slips:
  - replace: from_future = deltas[t]
    with: from_future += deltas[t]
    at:
    - from_future += deltas[t] @ Wh.T
    kinds:
    - stale-gradient
    - wrong-local-derivative
- about: Shifts the states the wrong way, and sums dout for the bias.
  slips:
  - replace: hs[:-1]
    with: hs[1:]
    at:
    - before = np.concatenate([h0[None], hs[1:]])
    kinds:
    - wrong-index
  - replace: db = deltas.sum
    with: db = dout.sum
    at:
    - db = dout.sum(axis=(0, 1))
    kinds:
    - wrong-variable
    - activation-skipped
