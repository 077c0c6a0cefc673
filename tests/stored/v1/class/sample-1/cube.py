def cube_backward(dout, x):
    return 3 * x**3 * dout
