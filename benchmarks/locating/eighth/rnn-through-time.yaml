right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) -> the state after each step, (T, N, H)."""
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def step_backward(dnext_h, x_t, prev_h, next_h, Wx, Wh):
      da = dnext_h * (1 - next_h * next_h)
      dx_t = da.dot(Wx.T)
      dprev_h = da.dot(Wh.T)
      dWx_t = x_t.T.dot(da)
      dWh_t = prev_h.T.dot(da)
      return dx_t, dprev_h, dWx_t, dWh_t, da.sum(axis=0)


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      """Return (dx, dh0, dWx, dWh, db). dout is (T, N, H): a gradient for every state."""
      hs = rnn(x, h0, Wx, Wh, b)
      T = x.shape[0]
      dx = np.zeros_like(x)
      dWx, dWh, db = np.zeros_like(Wx), np.zeros_like(Wh), np.zeros_like(b)
      from_future = np.zeros_like(h0)
      for t in range(T - 1, -1, -1):
          before = hs[t - 1] if t > 0 else h0
          total = dout[t] + from_future
          dx[t], from_future, gWx, gWh, gb = step_backward(total, x[t], before, hs[t], Wx, Wh)
          dWx += gWx
          dWh += gWh
          db += gb
      return dx, from_future, dWx, dWh, db
wrong:
- about: At the first step the previous state wraps round to the last one.
  slips:
  - replace: hs[t - 1] if t > 0 else h0
    with: hs[t - 1]
    at:
    - before = hs[t - 1]
    kinds:
    - wrong-index
    - wrong-variable
- about: The square recurrent matrix is not transposed.
  slips:
  - replace: da.dot(Wh.T)
    with: da.dot(Wh)
    at:
    - dprev_h = da.dot(Wh)
    kinds:
    - misplaced-transpose
- about: The loop stops before step 0.
  slips:
  - replace: range(T - 1, -1, -1)
    with: range(T - 1, 0, -1)
    at:
    - 'for t in range(T - 1, 0, -1):'
    kinds:
    - wrong-index
    - missing-term
    - missing-gradient
- about: Applies tanh again to a state that has been through it, and keeps only one step's bias gradient.
  slips:
  - replace: (1 - next_h * next_h)
    with: (1 - np.tanh(next_h) ** 2)
    at:
    - da = dnext_h * (1 - np.tanh(next_h) ** 2)
    kinds:
    - wrong-local-derivative
    - wrong-variable
  - replace: db += gb
    with: db = gb
    at:
    - db = gb
    kinds:
    - overwritten-gradient
