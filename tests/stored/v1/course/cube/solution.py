def cube(x):
    return x**3


def cube_backward(dout, x):
    return 3 * x**2 * dout
