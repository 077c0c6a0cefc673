def square_forward(x):
    return x * x, x


def square_backward(dout, cache):
    # YOUR CODE HERE
    raise NotImplementedError
