def cube_backward(dout, x):
    return 3 * x * x * dout
