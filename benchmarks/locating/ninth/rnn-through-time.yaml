right: |
  import numpy as np


  def rnn(x, h0, Wx, Wh, b):
      h, states = h0, []
      for t in range(len(x)):
          h = np.tanh(x[t] @ Wx + h @ Wh + b)
          states.append(h)
      return np.array(states)

  # %%
  def rnn_backward(dout, x, h0, Wx, Wh, b):
      hs = rnn(x, h0, Wx, Wh, b)
      T = len(x)

      # first the adjoint equation, backwards in time
      lam = np.zeros(hs.shape)
      carry = np.zeros(h0.shape)
      for t in range(T - 1, -1, -1):
          total = dout[t] + carry
          lam[t] = total * (1 - hs[t] ** 2)
          carry = lam[t] @ Wh.T

      # then contract over time and batch
      before = np.concatenate([h0[None], hs[:-1]])
      dWx = np.einsum("tnd,tnh->dh", x, lam)
      dWh = np.einsum("tng,tnh->gh", before, lam)
      db = lam.sum(axis=(0, 1))
      dx = lam @ Wx.T
      return dx, carry, dWx, dWh, db
wrong:
- about: "Stops the backward loop before the first step."
  slips:
  - replace: "range(T - 1, -1, -1)"
    with: "range(T - 1, 0, -1)"
    at:
    - "for t in range(T - 1, 0, -1):"
    kinds: [wrong-index]
- about: "Carries the gradient back from before the tanh's slope."
  slips:
  - replace: "carry = lam[t] @"
    with: "carry = total @"
    at:
    - "carry = total @ Wh.T"
    kinds: [activation-skipped, wrong-variable]
- about: "Shifts the states with a roll, so the last one stands in for h0."
  slips:
  - replace: "np.concatenate([h0[None], hs[:-1]])"
    with: "np.roll(hs, 1, axis=0)"
    at:
    - "before = np.roll(hs, 1, axis=0)"
    kinds: [wrong-index, wrong-variable]
- about: "Forgets the transpose of the square Wh, and averages the bias gradient."
  slips:
  - replace: "@ Wh.T"
    with: "@ Wh"
    at:
    - "carry = lam[t] @ Wh"
    kinds: [misplaced-transpose]
  - replace: "lam.sum(axis"
    with: "lam.mean(axis"
    at:
    - "db = lam.mean(axis=(0, 1))"
    kinds: [wrong-scale]
