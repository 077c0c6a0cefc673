from .layers import square_backward, square_forward


class Norm:
    def __init__(self):
        self.params = {}

    def loss(self, x):
        out, cache = square_forward(self.params["w"] - x)
        return out.sum(), {"w": square_backward(out * 0 + 1, cache)}
