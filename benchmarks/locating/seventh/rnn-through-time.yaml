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
      da = dnext_h * (1 - next_h ** 2)
      dx_t = da @ Wx.T
      dprev_h = da @ Wh.T
      dWx_t = x_t.T @ da
      dWh_t = prev_h.T @ da
      db_t = da.sum(axis=0)
      return dx_t, dprev_h, dWx_t, dWh_t, db_t


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      """Return (dx, dh0, dWx, dWh, db). dout is (T, N, H): a gradient for every state."""
      hs = rnn(x, h0, Wx, Wh, b)
      T = x.shape[0]
      dx = np.zeros_like(x)
      dWx, dWh, db = np.zeros_like(Wx), np.zeros_like(Wh), np.zeros_like(b)
      carry = np.zeros_like(h0)

      for t in range(T - 1, -1, -1):
          before = hs[t - 1] if t > 0 else h0
          dh = dout[t] + carry
          dx[t], carry, gWx, gWh, gb = step_backward(dh, x[t], before, hs[t], Wx, Wh)
          dWx += gWx
          dWh += gWh
          db += gb

      return dx, carry, dWx, dWh, db
wrong:
- about: "At the first step the previous state wraps round to the last one."
  slips:
  - replace: "hs[t - 1] if t > 0 else h0"
    with: "hs[t - 1]"
    at:
    - "before = hs[t - 1]"
    kinds: [wrong-index, wrong-variable]
- about: "Leaves the transpose off the square recurrent matrix."
  slips:
  - replace: "da @ Wh.T"
    with: "da @ Wh"
    at:
    - "dprev_h = da @ Wh"
    kinds: [misplaced-transpose]
- about: "Ignores the gradient that comes from later steps."
  slips:
  - replace: "dh = dout[t] + carry"
    with: "dh = dout[t]"
    at:
    - "dh = dout[t]"
    kinds: [missing-term, overwritten-gradient]
- about: "Stops before step 0, and pairs the recurrent weights with the new state."
  slips:
  - replace: "range(T - 1, -1, -1)"
    with: "range(T - 1, 0, -1)"
    at:
    - "for t in range(T - 1, 0, -1):"
    kinds: [wrong-index]
  - replace: "dWh_t = prev_h.T"
    with: "dWh_t = next_h.T"
    at:
    - "dWh_t = next_h.T @ da"
    kinds: [wrong-variable]
