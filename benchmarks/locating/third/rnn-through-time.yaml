right: |
  import numpy as np
  # %%
  def rnn(x, h0, Wx, Wh, b):
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)

  # %%
  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      before = np.concatenate([h0[None], hs[:-1]])
      slopes = 1 - hs**2
      deltas = np.zeros(hs.shape)
      deltas[-1] = dout[-1] * slopes[-1]
      for k in range(len(x) - 2, -1, -1):
          from_future = deltas[k + 1] @ Wh.T
          deltas[k] = (dout[k] + from_future) * slopes[k]
      dh0 = deltas[0] @ Wh.T
      dWx = np.einsum("tnd,tnh->dh", x, deltas)
      dWh = np.einsum("tni,tnj->ij", before, deltas)
      db = deltas.sum(axis=(0, 1))
      return deltas @ Wx.T, dh0, dWx, dWh, db
wrong:
- about: Returns the first step's delta as the starting state's gradient.
  slips:
  - replace: dh0 = deltas[0] @ Wh.T
    with: dh0 = deltas[0]
    at:
    - dh0 = deltas[0]
    kinds:
    - wrong-local-derivative
    - other
- about: Uses the next step's slope.
  slips:
  - replace: '* slopes[k]'
    with: '* slopes[k + 1]'
    at:
    - deltas[k] = (dout[k] + from_future) * slopes[k + 1]
    kinds:
    - wrong-index
- about: Looks only one step into the future.
  slips:
  - replace: deltas[k + 1] @ Wh.T
    with: (dout[k + 1] * slopes[k + 1]) @ Wh.T
    at:
    - from_future = (dout[k + 1] * slopes[k + 1]) @ Wh.T
    kinds:
    - missing-term
    - wrong-variable
- about: Takes the state before the first step to be zero, and sums dout for the bias.
  slips:
  - replace: '[h0[None], hs[:-1]]'
    with: '[np.zeros_like(hs[:1]), hs[:-1]]'
    at:
    - before = np.concatenate([np.zeros_like(hs[:1]), hs[:-1]])
    kinds:
    - wrong-variable
    - missing-term
  - replace: db = deltas.sum
    with: db = dout.sum
    at:
    - db = dout.sum(axis=(0, 1))
    kinds:
    - wrong-variable
    - activation-skipped
