right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) -> the state after each step, (T, N, H)."""
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def cell_backward(dnext, x_t, h_before, h_after, Wx, Wh):
      da = dnext * (1 - h_after ** 2)
      dx_t = da.dot(Wx.T)
      dprev = da.dot(Wh.T)
      return dx_t, dprev, x_t.T.dot(da), h_before.T.dot(da), da.sum(0)


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      T = x.shape[0]
      dx = np.zeros(x.shape)
      dWx, dWh, db = np.zeros(Wx.shape), np.zeros(Wh.shape), np.zeros(b.shape)
      carry = np.zeros(h0.shape)
      for t in range(T - 1, -1, -1):
          before = hs[t - 1] if t > 0 else h0
          total = dout[t] + carry
          dx[t], carry, gx, gh, gb = cell_backward(total, x[t], before, hs[t], Wx, Wh)
          dWx += gx
          dWh += gh
          db += gb
      return dx, carry, dWx, dWh, db
wrong:
- about: "At step 0 the previous state wraps round to the last one."
  slips:
  - replace: "hs[t - 1] if t > 0 else h0"
    with: "hs[t - 1]"
    at: ["before = hs[t - 1]"]
    kinds: ["wrong-index", "wrong-variable"]
- about: "The loop stops before step 0."
  slips:
  - replace: "range(T - 1, -1, -1)"
    with: "range(T - 1, 0, -1)"
    at: ["for t in range(T - 1, 0, -1):"]
    kinds: ["wrong-index"]
- about: "Sends the gradient from before the tanh to the previous state."
  slips:
  - replace: "dprev = da.dot"
    with: "dprev = dnext.dot"
    at: ["dprev = dnext.dot(Wh.T)"]
    kinds: ["wrong-variable", "activation-skipped"]
- about: "Applies tanh again to the state, and keeps only one step's bias gradient."
  slips:
  - replace: "1 - h_after ** 2"
    with: "1 - np.tanh(h_after) ** 2"
    at: ["da = dnext * (1 - np.tanh(h_after) ** 2)"]
    kinds: ["wrong-local-derivative", "wrong-variable"]
  - replace: "db += gb"
    with: "db = gb"
    at: ["db = gb"]
    kinds: ["overwritten-gradient"]
