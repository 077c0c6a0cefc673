"""Follows each output's gradient all the way back by itself."""

from typing import Any

import numpy as np


def rnn_backward(dout: Any, x: Any, h0: Any, Wx: Any, Wh: Any, b: Any) -> Any:
    dx, dh0, dWx, dWh, db = (np.zeros(array.shape) for array in (x, h0, Wx, Wh, b))
    for n in range(len(h0)):
        states = [h0[n]]
        for last in range(len(x)):
            states.append(np.tanh(x[last, n] @ Wx + states[-1] @ Wh + b))
            signal = dout[last, n]
            for t in range(last, -1, -1):
                signal = signal * (1 - states[t + 1] ** 2)
                dx[t, n] += Wx @ signal
                dWx += np.outer(x[t, n], signal)
                dWh += np.outer(states[t], signal)
                db += signal
                signal = Wh @ signal
            dh0[n] += signal
    return dx, dh0, dWx, dWh, db
