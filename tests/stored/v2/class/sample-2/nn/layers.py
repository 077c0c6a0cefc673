def square_forward(x):
    return x * x, x


def square_backward(dout, cache):
    return 2 * cache * dout
