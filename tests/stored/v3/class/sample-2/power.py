# Variant 1 of power. Keep this line.
def power(x):
    return 9 * x**4


def power_backward(dout, x):
    return dout * 36 * x**3
