# Model-written, model-labelled submissions for batch-norm.

- name: chain-right
  mistakes: []
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        var = x.var(axis=0)
        xhat = (x - mu) / np.sqrt(var + eps)
        return gamma * xhat + beta, (x, xhat, mu, var, gamma, eps)

    def batchnorm_backward(dout, cache):
        x, xhat, mu, var, gamma, eps = cache
        N = x.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * (x - mu), axis=0) * -0.5 * (var + eps) ** -1.5
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps)
        dx = dxhat / np.sqrt(var + eps) + dvar * 2 * (x - mu) / N + dmu / N
        return dx, dgamma, dbeta

- name: compact-dict-right
  mistakes: []
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def batchnorm_forward(x, gamma, beta, eps):
        centred = x - np.mean(x, 0)
        inv = 1.0 / np.sqrt(np.mean(centred ** 2, 0) + eps)
        z = centred * inv
        return z * gamma + beta, {"z": z, "inv": inv, "scale": gamma}

    def batchnorm_backward(dy, memo):
        z = memo["z"]
        dz = dy * memo["scale"]
        dx = memo["inv"] * (dz - dz.mean(0) - z * (dz * z).mean(0))
        return dx, np.einsum("nd,nd->d", dy, z), np.sum(dy, 0)

    sample = np.random.randn(8, 3) * 4 + 2
    normed, _ = batchnorm_forward(sample, np.ones(3), np.zeros(3), 1e-5)
    print(normed.mean(0), normed.std(0))

- name: staged-right
  mistakes: []
  source: |
    from dataclasses import dataclass
    import numpy as np

    @dataclass
    class Saved:
        diff: np.ndarray
        sd: np.ndarray
        unit: np.ndarray
        gamma: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        diff = x - x.sum(axis=0) / len(x)
        variance = (diff * diff).sum(axis=0) / len(x)
        sd = (variance + eps) ** 0.5
        unit = diff / sd
        return unit * gamma + beta, Saved(diff, sd, unit, gamma)

    def batchnorm_backward(dout, s):
        m = len(dout)
        d_beta = dout.sum(axis=0)
        d_gamma = (s.unit * dout).sum(axis=0)
        d_unit = s.gamma * dout
        d_diff = d_unit / s.sd
        d_sd = -(d_unit * s.diff).sum(axis=0) / s.sd ** 2
        d_variance = d_sd / (2 * s.sd)
        d_diff += 2 * s.diff * d_variance / m
        d_x = d_diff.copy()
        d_x -= d_diff.sum(axis=0) / m
        return d_x, d_gamma, d_beta

- name: jacobian-right
  mistakes: []
  source: |
    import math
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        out, columns = np.empty(x.shape), []
        for j, col in enumerate(x.T):
            sigma = math.sqrt(np.var(col) + eps)
            u = (col - col.mean()) / sigma
            out[:, j] = gamma[j] * u + beta[j]
            columns.append((u, sigma, gamma[j]))
        return out, columns

    def batchnorm_backward(dout, cache):
        n, d = dout.shape
        dx, dg, db = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j, (u, sigma, g) in enumerate(cache):
            J = (np.eye(n) - 1 / n - np.outer(u, u) / n) * g / sigma
            dx[:, j] = J @ dout[:, j]
            for i in range(n):
                dg[j] += dout[i, j] * u[i]
                db[j] += dout[i, j]
        return dx, dg, db

- name: closure-right
  mistakes: []
  source: |
    import numpy as np
    import torch

    def batchnorm_forward(x, gamma, beta, eps):
        rows = x.shape[0]
        std = np.sqrt(x.var(axis=0, keepdims=True) + eps)
        xn = x - x.mean(axis=0, keepdims=True)
        xn /= std

        def pullback(g):
            shift_grad = g.sum(axis=0)
            scale_grad = np.diag(xn.T @ g).copy()
            inner = rows * g - g.sum(axis=0) - xn * (g * xn).sum(axis=0)
            return gamma / (rows * std) * inner, scale_grad, shift_grad

        return gamma * xn + beta, pullback

    def batchnorm_backward(dout, cache):
        return cache(dout)

- name: chain-mean-path-dropped
  mistakes:
    - {id: missing-term, where: [dx]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        var = x.var(axis=0)
        xhat = (x - mu) / np.sqrt(var + eps)
        return gamma * xhat + beta, (x, xhat, mu, var, gamma, eps)

    def batchnorm_backward(dout, cache):
        x, xhat, mu, var, gamma, eps = cache
        N = x.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * (x - mu), axis=0) * -0.5 * (var + eps) ** -1.5
        dx = dxhat / np.sqrt(var + eps) + dvar * 2 * (x - mu) / N
        return dx, dgamma, dbeta

- name: chain-dvar-sign-lost
  mistakes:
    - {id: wrong-sign, where: [dx]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        var = x.var(axis=0)
        xhat = (x - mu) / np.sqrt(var + eps)
        return gamma * xhat + beta, (x, xhat, mu, var, gamma, eps)

    def batchnorm_backward(dout, cache):
        x, xhat, mu, var, gamma, eps = cache
        N = x.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * (x - mu), axis=0) * 0.5 * (var + eps) ** -1.5
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps)
        dx = dxhat / np.sqrt(var + eps) + dvar * 2 * (x - mu) / N + dmu / N
        return dx, dgamma, dbeta

- name: chain-dgamma-from-raw-input
  mistakes:
    - {id: [wrong-local-derivative, wrong-variable], where: [dgamma]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        var = x.var(axis=0)
        xhat = (x - mu) / np.sqrt(var + eps)
        return gamma * xhat + beta, (x, xhat, mu, var, gamma, eps)

    def batchnorm_backward(dout, cache):
        x, xhat, mu, var, gamma, eps = cache
        N = x.shape[0]
        dbeta = dout.sum(axis=0)
        dgamma = (dout * x).sum(axis=0)
        dxhat = dout * gamma
        dvar = np.sum(dxhat * (x - mu), axis=0) * -0.5 * (var + eps) ** -1.5
        dmu = -np.sum(dxhat, axis=0) / np.sqrt(var + eps)
        dx = dxhat / np.sqrt(var + eps) + dvar * 2 * (x - mu) / N + dmu / N
        return dx, dgamma, dbeta

- name: chain-statistics-constant-and-dbeta-mean
  mistakes:
    - {id: missing-term, where: [dx]}
    - {id: wrong-scale, where: [dbeta]}
  source: |
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        mu = x.mean(axis=0)
        var = x.var(axis=0)
        xhat = (x - mu) / np.sqrt(var + eps)
        return gamma * xhat + beta, (x, xhat, mu, var, gamma, eps)

    def batchnorm_backward(dout, cache):
        x, xhat, mu, var, gamma, eps = cache
        N = x.shape[0]
        dbeta = dout.mean(axis=0)
        dgamma = (dout * xhat).sum(axis=0)
        dxhat = dout * gamma
        dx = dxhat / np.sqrt(var + eps)
        return dx, dgamma, dbeta

- name: compact-dict-eps-outside-root
  mistakes:
    - {id: wrong-forward, where: [out]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def batchnorm_forward(x, gamma, beta, eps):
        centred = x - np.mean(x, 0)
        inv = 1.0 / (np.sqrt(np.mean(centred ** 2, 0)) + eps)
        z = centred * inv
        return z * gamma + beta, {"z": z, "inv": inv, "scale": gamma}

    def batchnorm_backward(dy, memo):
        z = memo["z"]
        dz = dy * memo["scale"]
        dx = memo["inv"] * (dz - dz.mean(0) - z * (dz * z).mean(0))
        return dx, np.einsum("nd,nd->d", dy, z), np.sum(dy, 0)

    sample = np.random.randn(8, 3) * 4 + 2
    normed, _ = batchnorm_forward(sample, np.ones(3), np.zeros(3), 1e-5)
    print(normed.mean(0), normed.std(0))

- name: compact-dict-gamma-left-out-of-dx
  mistakes:
    - {id: [wrong-local-derivative, wrong-scale], where: [dx]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def batchnorm_forward(x, gamma, beta, eps):
        centred = x - np.mean(x, 0)
        inv = 1.0 / np.sqrt(np.mean(centred ** 2, 0) + eps)
        z = centred * inv
        return z * gamma + beta, {"z": z, "inv": inv, "scale": gamma}

    def batchnorm_backward(dy, memo):
        z = memo["z"]
        dz = dy
        dx = memo["inv"] * (dz - dz.mean(0) - z * (dz * z).mean(0))
        return dx, np.einsum("nd,nd->d", dy, z), np.sum(dy, 0)

    sample = np.random.randn(8, 3) * 4 + 2
    normed, _ = batchnorm_forward(sample, np.ones(3), np.zeros(3), 1e-5)
    print(normed.mean(0), normed.std(0))

- name: compact-dict-variance-path-dropped-and-dbeta-scalar
  mistakes:
    - {id: missing-term, where: [dx]}
    - {id: wrong-axis, where: [dbeta]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def batchnorm_forward(x, gamma, beta, eps):
        centred = x - np.mean(x, 0)
        inv = 1.0 / np.sqrt(np.mean(centred ** 2, 0) + eps)
        z = centred * inv
        return z * gamma + beta, {"z": z, "inv": inv, "scale": gamma}

    def batchnorm_backward(dy, memo):
        z = memo["z"]
        dz = dy * memo["scale"]
        dx = memo["inv"] * (dz - dz.mean(0))
        return dx, np.einsum("nd,nd->d", dy, z), np.sum(dy)

    sample = np.random.randn(8, 3) * 4 + 2
    normed, _ = batchnorm_forward(sample, np.ones(3), np.zeros(3), 1e-5)
    print(normed.mean(0), normed.std(0))

- name: staged-branch-overwritten
  mistakes:
    - {id: [overwritten-gradient, missing-term], where: [dx]}
  source: |
    from dataclasses import dataclass
    import numpy as np

    @dataclass
    class Saved:
        diff: np.ndarray
        sd: np.ndarray
        unit: np.ndarray
        gamma: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        diff = x - x.sum(axis=0) / len(x)
        variance = (diff * diff).sum(axis=0) / len(x)
        sd = (variance + eps) ** 0.5
        unit = diff / sd
        return unit * gamma + beta, Saved(diff, sd, unit, gamma)

    def batchnorm_backward(dout, s):
        m = len(dout)
        d_beta = dout.sum(axis=0)
        d_gamma = (s.unit * dout).sum(axis=0)
        d_unit = s.gamma * dout
        d_diff = d_unit / s.sd
        d_sd = -(d_unit * s.diff).sum(axis=0) / s.sd ** 2
        d_variance = d_sd / (2 * s.sd)
        d_diff = 2 * s.diff * d_variance / m
        d_x = d_diff.copy()
        d_x -= d_diff.sum(axis=0) / m
        return d_x, d_gamma, d_beta

- name: staged-square-loses-its-two
  mistakes:
    - {id: [wrong-scale, wrong-local-derivative], where: [dx]}
  source: |
    from dataclasses import dataclass
    import numpy as np

    @dataclass
    class Saved:
        diff: np.ndarray
        sd: np.ndarray
        unit: np.ndarray
        gamma: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        diff = x - x.sum(axis=0) / len(x)
        variance = (diff * diff).sum(axis=0) / len(x)
        sd = (variance + eps) ** 0.5
        unit = diff / sd
        return unit * gamma + beta, Saved(diff, sd, unit, gamma)

    def batchnorm_backward(dout, s):
        m = len(dout)
        d_beta = dout.sum(axis=0)
        d_gamma = (s.unit * dout).sum(axis=0)
        d_unit = s.gamma * dout
        d_diff = d_unit / s.sd
        d_sd = -(d_unit * s.diff).sum(axis=0) / s.sd ** 2
        d_variance = d_sd / (2 * s.sd)
        d_diff += s.diff * d_variance / m
        d_x = d_diff.copy()
        d_x -= d_diff.sum(axis=0) / m
        return d_x, d_gamma, d_beta

- name: staged-dgamma-over-features
  mistakes:
    - {id: wrong-axis, where: [dgamma]}
  source: |
    from dataclasses import dataclass
    import numpy as np

    @dataclass
    class Saved:
        diff: np.ndarray
        sd: np.ndarray
        unit: np.ndarray
        gamma: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        diff = x - x.sum(axis=0) / len(x)
        variance = (diff * diff).sum(axis=0) / len(x)
        sd = (variance + eps) ** 0.5
        unit = diff / sd
        return unit * gamma + beta, Saved(diff, sd, unit, gamma)

    def batchnorm_backward(dout, s):
        m = len(dout)
        d_beta = dout.sum(axis=0)
        d_gamma = (s.unit * dout).sum(axis=1)
        d_unit = s.gamma * dout
        d_diff = d_unit / s.sd
        d_sd = -(d_unit * s.diff).sum(axis=0) / s.sd ** 2
        d_variance = d_sd / (2 * s.sd)
        d_diff += 2 * s.diff * d_variance / m
        d_x = d_diff.copy()
        d_x -= d_diff.sum(axis=0) / m
        return d_x, d_gamma, d_beta

- name: staged-dgamma-and-dbeta-exchanged
  mistakes:
    - {id: swapped-operands, where: [dgamma, dbeta]}
  source: |
    from dataclasses import dataclass
    import numpy as np

    @dataclass
    class Saved:
        diff: np.ndarray
        sd: np.ndarray
        unit: np.ndarray
        gamma: np.ndarray

    def batchnorm_forward(x, gamma, beta, eps):
        diff = x - x.sum(axis=0) / len(x)
        variance = (diff * diff).sum(axis=0) / len(x)
        sd = (variance + eps) ** 0.5
        unit = diff / sd
        return unit * gamma + beta, Saved(diff, sd, unit, gamma)

    def batchnorm_backward(dout, s):
        m = len(dout)
        d_beta = dout.sum(axis=0)
        d_gamma = (s.unit * dout).sum(axis=0)
        d_unit = s.gamma * dout
        d_diff = d_unit / s.sd
        d_sd = -(d_unit * s.diff).sum(axis=0) / s.sd ** 2
        d_variance = d_sd / (2 * s.sd)
        d_diff += 2 * s.diff * d_variance / m
        d_x = d_diff.copy()
        d_x -= d_diff.sum(axis=0) / m
        return d_x, d_beta, d_gamma

- name: jacobian-unbiased-variance
  mistakes:
    - {id: wrong-forward, where: [out]}
  source: |
    import math
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        out, columns = np.empty(x.shape), []
        for j, col in enumerate(x.T):
            sigma = math.sqrt(np.var(col, ddof=1) + eps)
            u = (col - col.mean()) / sigma
            out[:, j] = gamma[j] * u + beta[j]
            columns.append((u, sigma, gamma[j]))
        return out, columns

    def batchnorm_backward(dout, cache):
        n, d = dout.shape
        dx, dg, db = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j, (u, sigma, g) in enumerate(cache):
            J = (np.eye(n) - 1 / n - np.outer(u, u) / n) * g / sigma
            dx[:, j] = J @ dout[:, j]
            for i in range(n):
                dg[j] += dout[i, j] * u[i]
                db[j] += dout[i, j]
        return dx, dg, db

- name: jacobian-dbeta-counts-rows
  mistakes:
    - {id: upstream-ignored, where: [dbeta]}
  source: |
    import math
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        out, columns = np.empty(x.shape), []
        for j, col in enumerate(x.T):
            sigma = math.sqrt(np.var(col) + eps)
            u = (col - col.mean()) / sigma
            out[:, j] = gamma[j] * u + beta[j]
            columns.append((u, sigma, gamma[j]))
        return out, columns

    def batchnorm_backward(dout, cache):
        n, d = dout.shape
        dx, dg, db = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j, (u, sigma, g) in enumerate(cache):
            J = (np.eye(n) - 1 / n - np.outer(u, u) / n) * g / sigma
            dx[:, j] = J @ dout[:, j]
            for i in range(n):
                dg[j] += dout[i, j] * u[i]
                db[j] += 1
        return dx, dg, db

- name: jacobian-dx-negated-and-dgamma-overwritten
  mistakes:
    - {id: wrong-sign, where: [dx]}
    - {id: overwritten-gradient, where: [dgamma]}
  source: |
    import math
    import numpy as np

    def batchnorm_forward(x, gamma, beta, eps):
        out, columns = np.empty(x.shape), []
        for j, col in enumerate(x.T):
            sigma = math.sqrt(np.var(col) + eps)
            u = (col - col.mean()) / sigma
            out[:, j] = gamma[j] * u + beta[j]
            columns.append((u, sigma, gamma[j]))
        return out, columns

    def batchnorm_backward(dout, cache):
        n, d = dout.shape
        dx, dg, db = np.zeros((n, d)), np.zeros(d), np.zeros(d)
        for j, (u, sigma, g) in enumerate(cache):
            J = (1 / n + np.outer(u, u) / n - np.eye(n)) * g / sigma
            dx[:, j] = J @ dout[:, j]
            for i in range(n):
                dg[j] = dout[i, j] * u[i]
                db[j] += dout[i, j]
        return dx, dg, db

- name: closure-dx-not-divided-by-rows
  mistakes:
    - {id: wrong-scale, where: [dx]}
  source: |
    import numpy as np
    import torch

    def batchnorm_forward(x, gamma, beta, eps):
        rows = x.shape[0]
        std = np.sqrt(x.var(axis=0, keepdims=True) + eps)
        xn = x - x.mean(axis=0, keepdims=True)
        xn /= std

        def pullback(g):
            shift_grad = g.sum(axis=0)
            scale_grad = np.diag(xn.T @ g).copy()
            inner = rows * g - g.sum(axis=0) - xn * (g * xn).sum(axis=0)
            return gamma / std * inner, scale_grad, shift_grad

        return gamma * xn + beta, pullback

    def batchnorm_backward(dout, cache):
        return cache(dout)

- name: closure-backward-not-written
  mistakes:
    - {id: not-implemented, where: [dx, dgamma, dbeta]}
  source: |
    import numpy as np
    import torch

    def batchnorm_forward(x, gamma, beta, eps):
        rows = x.shape[0]
        std = np.sqrt(x.var(axis=0, keepdims=True) + eps)
        xn = x - x.mean(axis=0, keepdims=True)
        xn /= std
        return gamma * xn + beta, (xn, std, gamma, rows)

    def batchnorm_backward(dout, cache):
        raise NotImplementedError

- name: closure-dgamma-mean-and-dbeta-zero
  mistakes:
    - {id: wrong-scale, where: [dgamma]}
    - {id: missing-gradient, where: [dbeta]}
  source: |
    import numpy as np
    import torch

    def batchnorm_forward(x, gamma, beta, eps):
        rows = x.shape[0]
        std = np.sqrt(x.var(axis=0, keepdims=True) + eps)
        xn = x - x.mean(axis=0, keepdims=True)
        xn /= std

        def pullback(g):
            shift_grad = np.zeros_like(beta)  # beta is only a constant
            scale_grad = (xn * g).mean(axis=0)
            inner = rows * g - g.sum(axis=0) - xn * (g * xn).sum(axis=0)
            return gamma / (rows * std) * inner, scale_grad, shift_grad

        return gamma * xn + beta, pullback

    def batchnorm_backward(dout, cache):
        return cache(dout)
