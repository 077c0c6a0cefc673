def square_forward(x):
    return x * x, x


def square_backward(dout, cache):
    ### BEGIN SOLUTION
    return 2 * cache * dout
    ### END SOLUTION
