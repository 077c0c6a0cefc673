import numpy as np


def rnn(x, h0, Wx, Wh, b):
    """x (T, N, D), h0 (N, H), Wx (D, H), Wh (H, H), b (H,) -> the state after each step, (T, N, H)."""
    h, states = h0, []
    for t in range(len(x)):
        h = np.tanh(x[t] @ Wx + h @ Wh + b)
        states.append(h)
    return np.array(states)


def rnn_backward(dout, x, h0, Wx, Wh, b):
    """Return (dx, dh0, dWx, dWh, db). dout is (T, N, H): a gradient for every state."""
    hs = rnn(x, h0, Wx, Wh, b)
    # TODO: go back through the steps.
    raise NotImplementedError
