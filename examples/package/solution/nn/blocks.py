"""Two of your layers, joined. There is nothing to write here."""

from .layers import affine_backward, affine_forward, relu_backward, relu_forward


def hidden_forward(x, w, b):
    z, affine_cache = affine_forward(x, w, b)
    out, relu_cache = relu_forward(z)
    return out, (affine_cache, relu_cache)


def hidden_backward(dout, cache):
    affine_cache, relu_cache = cache
    return affine_backward(relu_backward(dout, relu_cache), affine_cache)
