# Held-out submissions, model-written and model-labelled without reading or running the grader.

- name: triple-loop
  mistakes: []
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx, dW, db = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
        for n in range(x.shape[0]):
            for j in range(W.shape[1]):
                db[j] += dout[n, j]
                for i in range(W.shape[0]):
                    dx[n, i] += dout[n, j] * W[i, j]
                    dW[i, j] += dout[n, j] * x[n, i]
        return dx, dW, db

- name: einsum-tuple
  mistakes: []
  source: |
    from numpy import einsum
    import torch

    def linear_backward(g, inputs, weights, bias):
        return (
            einsum("bo,io->bi", g, weights),
            einsum("bi,bo->io", inputs, g),
            einsum("bo->o", g),
        )

- name: layer-class-outer-products
  mistakes: []
  source: |
    import numpy as np

    class Dense:
        def __init__(self, W, b):
            self.W, self.b = W, b

        def backward(self, X, delta):
            self.gW = sum(np.outer(row, d) for row, d in zip(X, delta))
            self.gb = np.ones(len(X)).dot(delta)
            return self.W.dot(delta.T).T

    def linear_backward(dout, x, W, b):
        layer = Dense(W, b)
        gx = layer.backward(x, dout)
        return gx, layer.gW, layer.gb

    demo = linear_backward(np.ones((2, 2)), np.eye(2), np.eye(2), np.zeros(2))
    print([d.shape for d in demo])

- name: loop-keeps-last-example
  mistakes:
    - {id: [overwritten-gradient, missing-term], where: [dW]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx, dW, db = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
        for n in range(x.shape[0]):
            for j in range(W.shape[1]):
                db[j] += dout[n, j]
                for i in range(W.shape[0]):
                    dx[n, i] += dout[n, j] * W[i, j]
                    dW[i, j] = dout[n, j] * x[n, i]
        return dx, dW, db

- name: einsum-weight-gradient-transposed
  mistakes:
    - {id: misplaced-transpose, where: [dW]}
  source: |
    from numpy import einsum
    import torch

    def linear_backward(g, inputs, weights, bias):
        return (
            einsum("bo,io->bi", g, weights),
            einsum("bi,bo->oi", inputs, g),
            einsum("bo->o", g),
        )

- name: layer-class-bias-ignores-upstream
  mistakes:
    - {id: upstream-ignored, where: [db]}
  source: |
    import numpy as np

    class Dense:
        def __init__(self, W, b):
            self.W, self.b = W, b

        def backward(self, X, delta):
            self.gW = sum(np.outer(row, d) for row, d in zip(X, delta))
            self.gb = np.ones_like(self.b)  # dy/db = 1
            return self.W.dot(delta.T).T

    def linear_backward(dout, x, W, b):
        layer = Dense(W, b)
        gx = layer.backward(x, dout)
        return gx, layer.gW, layer.gb

    demo = linear_backward(np.ones((2, 2)), np.eye(2), np.eye(2), np.zeros(2))
    print([d.shape for d in demo])

- name: dot-without-transposing-weights
  mistakes:
    - {id: misplaced-transpose, where: [dx]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def linear_backward(dout, x, W, b):
        grad_b = np.sum(dout, axis=0)
        grad_w = np.dot(np.transpose(x), dout)
        grad_x = np.dot(dout, W)
        print("shapes:", grad_x.shape, grad_w.shape, grad_b.shape)
        return grad_x, grad_w, grad_b

- name: bias-summed-over-features
  mistakes:
    - {id: wrong-axis, where: [db]}
  source: |
    def flip(m):
        return m.swapaxes(0, 1)

    def linear_backward(dy, x, W, b):
        """Gradients of y = xW + b."""
        return dy @ flip(W), flip(x) @ dy, dy.sum(-1)

- name: weights-averaged-over-batch
  mistakes:
    - {id: wrong-scale, where: [dW]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        per_example = x[:, :, None] * dout[:, None, :]
        dW = per_example.mean(axis=0)
        dx = (dout[:, None, :] * W[None]).sum(axis=2)
        db = np.add.reduce(dout)
        return dx, dW, db

- name: factors-reversed-and-bias-mean
  mistakes:
    - {id: misplaced-transpose, where: [dW]}
    - {id: wrong-scale, where: [db]}
  source: |
    import numpy as np

    def linear_backward(upstream, X, W, b):
        grads = {}
        grads["x"] = np.matmul(upstream, W.T)
        grads["W"] = np.matmul(upstream.T, X)
        grads["b"] = np.mean(upstream, 0)
        return tuple(grads.values())
