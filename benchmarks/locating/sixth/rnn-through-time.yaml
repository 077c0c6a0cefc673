right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def step_backward(dnext_h, x_t, prev_h, next_h, Wx, Wh):
      da = dnext_h * (1 - next_h ** 2)
      dx_t = da.dot(Wx.T)
      dprev_h = da.dot(Wh.T)
      dWx_t = x_t.T.dot(da)
      dWh_t = prev_h.T.dot(da)
      db_t = da.sum(axis=0)
      return dx_t, dprev_h, dWx_t, dWh_t, db_t


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      dx = np.zeros(x.shape)
      dWx, dWh, db = np.zeros(Wx.shape), np.zeros(Wh.shape), np.zeros(b.shape)
      carry = np.zeros(h0.shape)
      for t in reversed(range(x.shape[0])):
          before = hs[t - 1] if t > 0 else h0
          total = dout[t] + carry
          dx[t], carry, gx, gh, gb = step_backward(total, x[t], before, hs[t], Wx, Wh)
          dWx += gx
          dWh += gh
          db += gb
      return dx, carry, dWx, dWh, db
wrong:
- about: Wraps round to the last state at t = 0.
  slips:
  - replace: hs[t - 1] if t > 0 else h0
    with: hs[t - 1]
    at:
    - before = hs[t - 1]
    kinds:
    - wrong-index
    - wrong-variable
- about: No transpose on the square recurrent matrix.
  slips:
  - replace: da.dot(Wh.T)
    with: da.dot(Wh)
    at:
    - dprev_h = da.dot(Wh)
    kinds:
    - misplaced-transpose
- about: Goes forwards through time.
  slips:
  - replace: reversed(range(x.shape[0]))
    with: range(x.shape[0])
    at:
    - 'for t in range(x.shape[0]):'
    kinds:
    - wrong-order
    - wrong-index
- about: Drops the gradient from later steps, and takes the bias's before the tanh.
  slips:
  - replace: dout[t] + carry
    with: dout[t]
    at:
    - total = dout[t]
    kinds:
    - missing-term
    - overwritten-gradient
  - replace: da.sum(axis=0)
    with: dnext_h.sum(axis=0)
    at:
    - db_t = dnext_h.sum(axis=0)
    kinds:
    - wrong-variable
    - activation-skipped
