right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) -> the state after each step, (T, N, H)."""
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def step_backward(dh, h_new, h_old, xt, Wx, Wh):
      da = dh * (1 - h_new**2)
      to_x = da @ Wx.T
      to_h = da @ Wh.T
      return to_x, to_h, xt.T @ da, h_old.T @ da, da.sum(axis=0)


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      dx = np.zeros(x.shape)
      dWx, dWh, db = np.zeros(Wx.shape), np.zeros(Wh.shape), np.zeros(b.shape)
      carry = np.zeros(h0.shape)
      t = len(x) - 1
      while t >= 0:
          before = hs[t - 1] if t > 0 else h0
          total = dout[t] + carry
          dx[t], carry, gWx, gWh, gb = step_backward(total, hs[t], before, x[t], Wx, Wh)
          dWx += gWx
          dWh += gWh
          db += gb
          t -= 1
      return dx, carry, dWx, dWh, db
wrong:
  - about: "Wraps round to the last state at step 0."
    slips:
      - replace: "before = hs[t - 1] if t > 0 else h0"
        with: "before = hs[t - 1]"
        at: ["before = hs[t - 1]"]
        kinds: ["wrong-index", "wrong-variable"]
  - about: "Applies tanh again to the state."
    slips:
      - replace: "da = dh * (1 - h_new**2)"
        with: "da = dh * (1 - np.tanh(h_new) ** 2)"
        at: ["da = dh * (1 - np.tanh(h_new) ** 2)"]
        kinds: ["wrong-local-derivative"]
  - about: "Never visits the first step."
    slips:
      - replace: "while t >= 0:"
        with: "while t > 0:"
        at: ["while t > 0:"]
        kinds: ["wrong-index", "wrong-condition"]
  - about: "Leaves out the transpose of Wh, and keeps one step's bias gradient."
    slips:
      - replace: "to_h = da @ Wh.T"
        with: "to_h = da @ Wh"
        at: ["to_h = da @ Wh"]
        kinds: ["misplaced-transpose"]
      - replace: "db += gb"
        with: "db = gb"
        at: ["db = gb"]
        kinds: ["overwritten-gradient"]
