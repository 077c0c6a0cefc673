def cube_backward(dout, x):
    raise NotImplementedError
