right: |
  import numpy as np


  def step_backward(dh, x_t, h_old, h_new, Wx, Wh):
      dpre = (1 - h_new * h_new) * dh
      d_input = dpre.dot(Wx.T)
      d_state = dpre.dot(Wh.T)
      d_Wx = x_t.T.dot(dpre)
      d_Wh = h_old.T.dot(dpre)
      d_bias = dpre.sum(0)
      return d_input, d_state, d_Wx, d_Wh, d_bias


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      T = x.shape[0]
      states = [h0]
      for x_t in x:
          states.append(np.tanh(x_t.dot(Wx) + states[-1].dot(Wh) + b))
      dx = np.zeros(x.shape)
      carry = np.zeros(h0.shape)
      dWx = dWh = db = 0
      for t in range(T - 1, -1, -1):
          total = carry + dout[t]
          dx[t], carry, gx, gh, gb = step_backward(total, x[t], states[t], states[t + 1], Wx, Wh)
          dWx = dWx + gx
          dWh = dWh + gh
          db = db + gb
      return dx, carry, dWx, dWh, db
wrong:
- about: The loop stops before the first step.
  slips:
  - replace: range(T - 1, -1, -1)
    with: range(T - 1, 0, -1)
    at:
    - 'for t in range(T - 1, 0, -1):'
    kinds:
    - wrong-index
- about: Uses the new state for the recurrent weights' gradient.
  slips:
  - replace: h_old.T.dot(dpre)
    with: h_new.T.dot(dpre)
    at:
    - d_Wh = h_new.T.dot(dpre)
    kinds:
    - wrong-variable
- about: The state's gradient goes round the tanh.
  slips:
  - replace: dpre.dot(Wh.T)
    with: dh.dot(Wh.T)
    at:
    - d_state = dh.dot(Wh.T)
    kinds:
    - wrong-variable
    - activation-skipped
- about: Ignores what comes from later steps, and forgets the bias when it recomputes the states.
  slips:
  - replace: total = carry + dout[t]
    with: total = dout[t]
    at:
    - total = dout[t]
    kinds:
    - missing-term
    - overwritten-gradient
  - replace: states[-1].dot(Wh) + b))
    with: states[-1].dot(Wh)))
    at:
    - states.append(np.tanh(x_t.dot(Wx) + states[-1].dot(Wh)))
    kinds:
    - wrong-forward
    - missing-term
