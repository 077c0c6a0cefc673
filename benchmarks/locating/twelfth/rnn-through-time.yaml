right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) -> the state after each step, (T, N, H)."""
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def costates(dout, hs, Wh):
      """Run the adjoint equation backwards in time, as in optimal control."""
      lam = np.zeros(hs.shape)
      feedback = np.zeros(hs.shape[1:])
      k = len(hs) - 1
      while k >= 0:
          forcing = dout[k] + feedback
          lam[k] = forcing * (1 - np.square(hs[k]))
          feedback = lam[k] @ Wh.T
          k -= 1
      return lam, feedback


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      lam, dh0 = costates(dout, hs, Wh)

      delayed = np.concatenate([h0[None], hs[:-1]])
      over_time_and_batch = ([0, 1], [0, 1])
      dWx = np.tensordot(x, lam, over_time_and_batch)
      dWh = np.tensordot(delayed, lam, over_time_and_batch)
      db = lam.sum(axis=(0, 1))
      dx = lam @ Wx.T
      return dx, dh0, dWx, dWh, db
wrong:
- about: The loop stops before the first step.
  slips:
  - replace: while k >= 0
    with: while k > 0
    at:
    - 'while k > 0:'
    kinds:
    - wrong-index
    - wrong-condition
- about: Shifts the states with roll, so the last state stands in for h0.
  slips:
  - replace: np.concatenate([h0[None], hs[:-1]])
    with: np.roll(hs, 1, axis=0)
    at:
    - delayed = np.roll(hs, 1, axis=0)
    kinds:
    - wrong-index
    - wrong-variable
- about: Passes the gradient to the earlier step without the tanh slope.
  slips:
  - replace: feedback = lam[k] @
    with: feedback = forcing @
    at:
    - feedback = forcing @ Wh.T
    kinds:
    - wrong-variable
    - activation-skipped
- about: Applies tanh again to the state, and gets dWh transposed.
  slips:
  - replace: np.square(hs[k])
    with: np.square(np.tanh(hs[k]))
    at:
    - lam[k] = forcing * (1 - np.square(np.tanh(hs[k])))
    kinds:
    - wrong-local-derivative
    - wrong-variable
  - replace: tensordot(delayed, lam,
    with: tensordot(lam, delayed,
    at:
    - dWh = np.tensordot(lam, delayed, over_time_and_batch)
    kinds:
    - misplaced-transpose
    - swapped-operands
