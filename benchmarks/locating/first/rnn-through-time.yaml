right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)


  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      dx = np.zeros(x.shape)
      dWx, dWh, db = np.zeros(Wx.shape), np.zeros(Wh.shape), np.zeros(b.shape)
      dnext = np.zeros(h0.shape)
      for t in reversed(range(len(dout))):
          prev = hs[t - 1] if t > 0 else h0
          dh = dout[t] + dnext
          da = dh * (1 - hs[t] ** 2)
          dx[t] = da @ Wx.T
          dWx += x[t].T @ da
          dWh += prev.T @ da
          db += da.sum(axis=0)
          dnext = da @ Wh.T
      return dx, dnext, dWx, dWh, db
wrong:
- about: At the first step the previous state wraps round to the last.
  slips:
  - replace: hs[t - 1] if t > 0 else h0
    with: hs[t - 1]
    at:
    - prev = hs[t - 1]
    kinds:
    - wrong-index
    - wrong-variable
- about: Misses the transpose of the square recurrent matrix.
  slips:
  - replace: da @ Wh.T
    with: da @ Wh
    at:
    - dnext = da @ Wh
    kinds:
    - misplaced-transpose
- about: Goes through time forwards.
  slips:
  - replace: reversed(range(len(dout)))
    with: range(len(dout))
    at:
    - 'for t in range(len(dout)):'
    kinds:
    - wrong-index
    - wrong-order
- about: Applies tanh to the state again, and keeps only one step's bias gradient.
  slips:
  - replace: (1 - hs[t] ** 2)
    with: (1 - np.tanh(hs[t]) ** 2)
    at:
    - da = dh * (1 - np.tanh(hs[t]) ** 2)
    kinds:
    - wrong-local-derivative
  - replace: db += da
    with: db = da
    at:
    - db = da.sum(axis=0)
    kinds:
    - overwritten-gradient
