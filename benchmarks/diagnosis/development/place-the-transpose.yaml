# Model-written, model-labelled submissions for place-the-transpose.

- name: plain-right
  mistakes: []
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx = dout.dot(W.T)
        dW = x.T.dot(dout)
        db = np.sum(dout, axis=0)
        return dx, dW, db

- name: einsum-right
  mistakes: []
  source: |
    import numpy as np
    import torch

    def linear_backward(g, inp, weight, bias):
        """n: batch, i: in, o: out"""
        return (
            np.einsum("no,io->ni", g, weight),
            np.einsum("ni,no->io", inp, g),
            np.einsum("no->o", g),
        )

- name: loops-right
  mistakes: []
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        gx, gW, gb = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
        for n in range(x.shape[0]):
            for j in range(W.shape[1]):
                gb[j] += dout[n, j]
                for i in range(W.shape[0]):
                    gx[n, i] += dout[n, j] * W[i, j]
                    gW[i, j] += dout[n, j] * x[n, i]
        return gx, gW, gb

    ones = np.ones((2, 2))
    print(linear_backward(ones, ones, ones, np.zeros(2)))

- name: per-sample-right
  mistakes: []
  source: |
    import numpy as np
    from matplotlib import pyplot as plt

    def one_example(delta, row, W):
        return W @ delta, np.outer(row, delta)

    def linear_backward(dout, x, W, b):
        pieces = [one_example(d, r, W) for d, r in zip(dout, x)]
        grad_in = np.stack([p[0] for p in pieces])
        grad_w = sum(p[1] for p in pieces)
        grad_b = np.ones(len(dout)) @ dout
        return grad_in, grad_w, grad_b

- name: plain-dx-without-transpose
  mistakes:
    - {id: misplaced-transpose, where: [dx]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx = dout.dot(W)
        dW = x.T.dot(dout)
        db = np.sum(dout, axis=0)
        return dx, dW, db

- name: plain-dw-transposed
  mistakes:
    - {id: misplaced-transpose, where: [dW]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx = dout.dot(W.T)
        dW = dout.T.dot(x)
        db = np.sum(dout, axis=0)
        return dx, dW, db

- name: plain-star-for-matmul
  mistakes:
    - {id: wrong-local-derivative, where: [dW]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx = dout.dot(W.T)
        dW = x.T * dout
        db = np.sum(dout, axis=0)
        return dx, dW, db

- name: plain-dw-no-transpose-and-db-rows
  mistakes:
    - {id: misplaced-transpose, where: [dW]}
    - {id: wrong-axis, where: [db]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx = dout.dot(W.T)
        dW = x.dot(dout)
        db = np.sum(dout, axis=1)
        return dx, dW, db

- name: plain-reshape-for-transpose
  mistakes:
    - {id: misplaced-transpose, where: [dx]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        dx = dout.dot(W.reshape(W.shape[1], W.shape[0]))
        dW = x.T.dot(dout)
        db = np.sum(dout, axis=0)
        return dx, dW, db

- name: einsum-db-summed-to-scalar
  mistakes:
    - {id: wrong-axis, where: [db]}
  source: |
    import numpy as np
    import torch

    def linear_backward(g, inp, weight, bias):
        """n: batch, i: in, o: out"""
        return (
            np.einsum("no,io->ni", g, weight),
            np.einsum("ni,no->io", inp, g),
            np.einsum("no->", g),
        )

- name: einsum-dx-axes-flipped
  mistakes:
    - {id: misplaced-transpose, where: [dx]}
  source: |
    import numpy as np
    import torch

    def linear_backward(g, inp, weight, bias):
        """n: batch, i: in, o: out"""
        return (
            np.einsum("no,io->in", g, weight),
            np.einsum("ni,no->io", inp, g),
            np.einsum("no->o", g),
        )

- name: einsum-dw-flipped-and-db-mean
  mistakes:
    - {id: misplaced-transpose, where: [dW]}
    - {id: wrong-scale, where: [db]}
  source: |
    import numpy as np
    import torch

    def linear_backward(g, inp, weight, bias):
        """n: batch, i: in, o: out"""
        return (
            np.einsum("no,io->ni", g, weight),
            np.einsum("ni,no->oi", inp, g),
            g.mean(0),
        )

- name: loops-dw-keeps-last-row
  mistakes:
    - {id: overwritten-gradient, where: [dW]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        gx, gW, gb = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
        for n in range(x.shape[0]):
            for j in range(W.shape[1]):
                gb[j] += dout[n, j]
                for i in range(W.shape[0]):
                    gx[n, i] += dout[n, j] * W[i, j]
                    gW[i, j] = dout[n, j] * x[n, i]
        return gx, gW, gb

    ones = np.ones((2, 2))
    print(linear_backward(ones, ones, ones, np.zeros(2)))

- name: loops-db-never-filled
  mistakes:
    - {id: missing-gradient, where: [db]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        gx, gW, gb = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
        for n in range(x.shape[0]):
            for j in range(W.shape[1]):
                for i in range(W.shape[0]):
                    gx[n, i] += dout[n, j] * W[i, j]
                    gW[i, j] += dout[n, j] * x[n, i]
        return gx, gW, gb

    ones = np.ones((2, 2))
    print(linear_backward(ones, ones, ones, np.zeros(2)))

- name: loops-dx-drops-upstream
  mistakes:
    - {id: upstream-ignored, where: [dx]}
  source: |
    import numpy as np

    def linear_backward(dout, x, W, b):
        gx, gW, gb = np.zeros(x.shape), np.zeros(W.shape), np.zeros(b.shape)
        for n in range(x.shape[0]):
            for j in range(W.shape[1]):
                gb[j] += dout[n, j]
                for i in range(W.shape[0]):
                    gx[n, i] += W[i, j]
                    gW[i, j] += dout[n, j] * x[n, i]
        return gx, gW, gb

    ones = np.ones((2, 2))
    print(linear_backward(ones, ones, ones, np.zeros(2)))

- name: per-sample-dw-averaged
  mistakes:
    - {id: wrong-scale, where: [dW]}
  source: |
    import numpy as np
    from matplotlib import pyplot as plt

    def one_example(delta, row, W):
        return W @ delta, np.outer(row, delta)

    def linear_backward(dout, x, W, b):
        pieces = [one_example(d, r, W) for d, r in zip(dout, x)]
        grad_in = np.stack([p[0] for p in pieces])
        grad_w = np.mean([p[1] for p in pieces], axis=0)
        grad_b = np.ones(len(dout)) @ dout
        return grad_in, grad_w, grad_b

- name: per-sample-db-not-reduced
  mistakes:
    - {id: wrong-axis, where: [db]}
  source: |
    import numpy as np
    from matplotlib import pyplot as plt

    def one_example(delta, row, W):
        return W @ delta, np.outer(row, delta)

    def linear_backward(dout, x, W, b):
        pieces = [one_example(d, r, W) for d, r in zip(dout, x)]
        grad_in = np.stack([p[0] for p in pieces])
        grad_w = sum(p[1] for p in pieces)
        grad_b = dout
        return grad_in, grad_w, grad_b

- name: per-sample-outer-flipped-and-db-negated
  mistakes:
    - {id: misplaced-transpose, where: [dW]}
    - {id: wrong-sign, where: [db]}
  source: |
    import numpy as np
    from matplotlib import pyplot as plt

    def one_example(delta, row, W):
        return W @ delta, np.outer(delta, row)

    def linear_backward(dout, x, W, b):
        pieces = [one_example(d, r, W) for d, r in zip(dout, x)]
        grad_in = np.stack([p[0] for p in pieces])
        grad_w = sum(p[1] for p in pieces)
        grad_b = -np.ones(len(dout)) @ dout
        return grad_in, grad_w, grad_b
