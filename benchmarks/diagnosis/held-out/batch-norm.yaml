# Held-out submissions, model-written and model-labelled without reading or running the grader.

- name: staged-chain-rule
  mistakes: []
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        centred = x - mu
        var = np.mean(centred ** 2, axis=0)
        xhat = centred / np.sqrt(var + eps)
        return gamma * xhat + beta, (centred, var, xhat, gamma, eps)

    def batchnorm_backward(dout, cache):
        centred, var, xhat, gamma, eps = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * centred, axis=0) * -0.5 * (var + eps) ** -1.5
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps)
        dx = dxhat / np.sqrt(var + eps)
        dx += dvar * 2 * centred / N
        dx += dmu / N
        return dx, dgamma, dbeta

- name: jacobian-per-column
  mistakes: []
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        std = (x.var(axis=0) + eps) ** 0.5
        norm = (x - x.mean(axis=0)) / std
        return norm * gamma + beta, {"x": x, "norm": norm, "std": std, "gamma": gamma}

    def batchnorm_backward(dout, cache):
        n, d = dout.shape
        dx, dg, db = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j in range(d):
            col = cache["norm"][:, j]
            jac = (np.eye(n) - 1 / n - np.outer(col, col) / n) / cache["std"][j]
            dx[:, j] = cache["gamma"][j] * jac @ dout[:, j]
            for i in range(n):
                dg[j] += dout[i, j] * col[i]
                db[j] += dout[i, j]
        return dx, dg, db

- name: cache-is-a-closure
  mistakes: []
  source: |
    import numpy as np
    import torch

    def colsum(a):
        return np.ones(len(a)) @ a

    def batchnorm_forward(X, w, b, eps):
        m = len(X)
        diff = X - colsum(X) / m
        root = np.sqrt(colsum(diff * diff) / m + eps)

        def pullback(up):
            d_norm = up * w
            d_root = -colsum(d_norm * diff) / root ** 2
            d_var = d_root / (2 * root)
            d_diff = d_norm / root + 2 * diff * d_var / m
            d_mean = -colsum(d_diff)
            return d_diff + d_mean / m, colsum(up * diff / root), colsum(up)

        return w * diff / root + b, pullback

    def batchnorm_backward(dout, cache):
        return cache(dout)

- name: staged-forgets-variance-path
  mistakes:
    - {id: missing-term, where: [dx]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        centred = x - mu
        var = np.mean(centred ** 2, axis=0)
        xhat = centred / np.sqrt(var + eps)
        return gamma * xhat + beta, (centred, var, xhat, gamma, eps)

    def batchnorm_backward(dout, cache):
        centred, var, xhat, gamma, eps = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps)
        dx = dxhat / np.sqrt(var + eps)
        dx += dmu / N
        return dx, dgamma, dbeta

- name: staged-variance-slope-sign
  mistakes:
    - {id: [wrong-sign, wrong-local-derivative], where: [dx]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        centred = x - mu
        var = np.mean(centred ** 2, axis=0)
        xhat = centred / np.sqrt(var + eps)
        return gamma * xhat + beta, (centred, var, xhat, gamma, eps)

    def batchnorm_backward(dout, cache):
        centred, var, xhat, gamma, eps = cache
        N = dout.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * centred, axis=0) * 0.5 * (var + eps) ** -1.5
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps)
        dx = dxhat / np.sqrt(var + eps)
        dx += dvar * 2 * centred / N
        dx += dmu / N
        return dx, dgamma, dbeta

- name: staged-mean-path-missing-and-dbeta-all-axes
  mistakes:
    - {id: missing-term, where: [dx]}
    - {id: wrong-axis, where: [dbeta]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        centred = x - mu
        var = np.mean(centred ** 2, axis=0)
        xhat = centred / np.sqrt(var + eps)
        return gamma * xhat + beta, (centred, var, xhat, gamma, eps)

    def batchnorm_backward(dout, cache):
        centred, var, xhat, gamma, eps = cache
        N = dout.shape[0]
        dbeta = dout.sum()
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * centred, axis=0) * -0.5 * (var + eps) ** -1.5
        dx = dxhat / np.sqrt(var + eps)
        dx += dvar * 2 * centred / N
        return dx, dgamma, dbeta

- name: compact-unbiased-variance
  mistakes:
    - {id: wrong-forward, where: [out]}
  source: |
    from dataclasses import dataclass
    import numpy as np
    import matplotlib.pyplot as plt

    @dataclass
    class Saved:
        z: np.ndarray
        inv: np.ndarray
        scale: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        inv = 1 / np.sqrt(np.var(x, 0, ddof=1) + eps)
        z = (x - np.mean(x, 0)) * inv
        return z * gamma + beta, Saved(z, inv, gamma)

    def batchnorm_backward(dy, s):
        g = dy * s.scale
        dx = s.inv * (g - g.mean(0) - s.z * (g * s.z).mean(0))
        return dx, np.einsum("nd,nd->d", dy, s.z), np.einsum("nd->d", dy)

    y, saved = batchnorm_forward(np.arange(12.0).reshape(4, 3), np.ones(3), np.zeros(3), 1e-5)
    print(y.mean(0), y.std(0))

- name: compact-statistics-treated-as-constants
  mistakes:
    - {id: missing-term, where: [dx]}
  source: |
    from dataclasses import dataclass
    import numpy as np
    import matplotlib.pyplot as plt

    @dataclass
    class Saved:
        z: np.ndarray
        inv: np.ndarray
        scale: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        inv = 1 / np.sqrt(np.var(x, 0) + eps)
        z = (x - np.mean(x, 0)) * inv
        return z * gamma + beta, Saved(z, inv, gamma)

    def batchnorm_backward(dy, s):
        g = dy * s.scale
        dx = s.inv * g
        return dx, np.einsum("nd,nd->d", dy, s.z), np.einsum("nd->d", dy)

    y, saved = batchnorm_forward(np.arange(12.0).reshape(4, 3), np.ones(3), np.zeros(3), 1e-5)
    print(y.mean(0), y.std(0))

- name: compact-dgamma-over-rows
  mistakes:
    - {id: wrong-axis, where: [dgamma]}
  source: |
    from dataclasses import dataclass
    import numpy as np
    import matplotlib.pyplot as plt

    @dataclass
    class Saved:
        z: np.ndarray
        inv: np.ndarray
        scale: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        inv = 1 / np.sqrt(np.var(x, 0) + eps)
        z = (x - np.mean(x, 0)) * inv
        return z * gamma + beta, Saved(z, inv, gamma)

    def batchnorm_backward(dy, s):
        g = dy * s.scale
        dx = s.inv * (g - g.mean(0) - s.z * (g * s.z).mean(0))
        return dx, np.einsum("nd,nd->n", dy, s.z), np.einsum("nd->d", dy)

    y, saved = batchnorm_forward(np.arange(12.0).reshape(4, 3), np.ones(3), np.zeros(3), 1e-5)
    print(y.mean(0), y.std(0))

- name: jacobian-dgamma-from-raw-input
  mistakes:
    - {id: [wrong-local-derivative, wrong-variable], where: [dgamma]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        std = (x.var(axis=0) + eps) ** 0.5
        norm = (x - x.mean(axis=0)) / std
        return norm * gamma + beta, {"x": x, "norm": norm, "std": std, "gamma": gamma}

    def batchnorm_backward(dout, cache):
        n, d = dout.shape
        dx, dg, db = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j in range(d):
            col = cache["norm"][:, j]
            jac = (np.eye(n) - 1 / n - np.outer(col, col) / n) / cache["std"][j]
            dx[:, j] = cache["gamma"][j] * jac @ dout[:, j]
            for i in range(n):
                dg[j] += dout[i, j] * cache["x"][i, j]
                db[j] += dout[i, j]
        return dx, dg, db

- name: closure-dgamma-ignores-upstream
  mistakes:
    - {id: upstream-ignored, where: [dgamma]}
  source: |
    import numpy as np
    import torch

    def colsum(a):
        return np.ones(len(a)) @ a

    def batchnorm_forward(X, w, b, eps):
        m = len(X)
        diff = X - colsum(X) / m
        root = np.sqrt(colsum(diff * diff) / m + eps)

        def pullback(up):
            d_norm = up * w
            d_root = -colsum(d_norm * diff) / root ** 2
            d_var = d_root / (2 * root)
            d_diff = d_norm / root + 2 * diff * d_var / m
            d_mean = -colsum(d_diff)
            return d_diff + d_mean / m, colsum(diff / root), colsum(up)

        return w * diff / root + b, pullback

    def batchnorm_backward(dout, cache):
        return cache(dout)

- name: closure-mean-sign-and-dbeta-averaged
  mistakes:
    - {id: [wrong-sign, wrong-local-derivative], where: [dx]}
    - {id: wrong-scale, where: [dbeta]}
  source: |
    import numpy as np
    import torch

    def colsum(a):
        return np.ones(len(a)) @ a

    def batchnorm_forward(X, w, b, eps):
        m = len(X)
        diff = X - colsum(X) / m
        root = np.sqrt(colsum(diff * diff) / m + eps)

        def pullback(up):
            d_norm = up * w
            d_root = -colsum(d_norm * diff) / root ** 2
            d_var = d_root / (2 * root)
            d_diff = d_norm / root + 2 * diff * d_var / m
            d_mean = colsum(d_diff)
            return d_diff + d_mean / m, colsum(up * diff / root), colsum(up) / m

        return w * diff / root + b, pullback

    def batchnorm_backward(dout, cache):
        return cache(dout)
