# Held-out submissions, model-written and model-labelled without reading or running the grader.

- name: in-place-softmax
  mistakes: []
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        m = len(y)
        hidden = np.maximum(0, x.dot(W1) + b1)
        p = hidden.dot(W2) + b2
        p -= p.max(axis=1, keepdims=True)
        np.exp(p, out=p)
        p /= p.sum(axis=1, keepdims=True)
        loss = -np.log(p[range(m), y]).mean() + 0.5 * reg * (np.sum(W1 * W1) + np.sum(W2 * W2))

        p[range(m), y] -= 1
        p /= m
        dhidden = p.dot(W2.T)
        dhidden[hidden <= 0] = 0
        grads = {}
        grads["W2"] = hidden.T.dot(p) + reg * W2
        grads["b2"] = p.sum(axis=0)
        grads["W1"] = x.T.dot(dhidden) + reg * W1
        grads["b1"] = dhidden.sum(axis=0)
        return loss, grads

- name: layers-return-pullbacks
  mistakes: []
  source: |
    import numpy as np

    def affine(a, w, b):
        return a @ w + b, lambda d: (d @ w.T, a.T @ d, d.sum(0))

    def relu(z):
        return z.clip(min=0), lambda d: d * (z > 0)

    def cross_entropy(scores, labels):
        target = np.eye(scores.shape[1])[labels]
        logp = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return -(target * logp).sum() / len(labels), (np.exp(logp) - target) / len(labels)

    def loss_and_grads(params, x, y, reg):
        z, back1 = affine(x, params["W1"], params["b1"])
        h, back_relu = relu(z)
        s, back2 = affine(h, params["W2"], params["b2"])
        loss, ds = cross_entropy(s, y)
        g = {}
        dh, g["W2"], g["b2"] = back2(ds)
        _, g["W1"], g["b1"] = back1(back_relu(dh))
        for k in ("W1", "W2"):
            loss += reg / 2 * np.square(params[k]).sum()
            g[k] += reg * params[k]
        return loss, g

- name: one-example-at-a-time
  mistakes: []
  source: |
    import numpy as np

    def loss_and_grads(net, X, labels, lam):
        total = {k: np.zeros_like(v) for k, v in net.items()}
        cost = 0.0
        for row, label in zip(X, labels):
            pre = row @ net["W1"] + net["b1"]
            act = np.where(pre > 0, pre, 0.0)
            e = np.exp(act @ net["W2"] + net["b2"])
            err = e / e.sum()
            cost -= np.log(err[label])
            err[label] -= 1
            delta = (net["W2"] @ err) * (pre > 0)
            total["W2"] += np.outer(act, err)
            total["b2"] += err
            total["W1"] += np.outer(row, delta)
            total["b1"] += delta
        grads = {k: v / len(X) for k, v in total.items()}
        grads["W1"] += lam * net["W1"]
        grads["W2"] += lam * net["W2"]
        penalty = (net["W1"] ** 2).sum() + (net["W2"] ** 2).sum()
        return cost / len(X) + 0.5 * lam * penalty, grads

- name: mask-tests-activation-below-zero
  mistakes:
    - {id: activation-skipped, where: [W1, b1]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        m = len(y)
        hidden = np.maximum(0, x.dot(W1) + b1)
        p = hidden.dot(W2) + b2
        p -= p.max(axis=1, keepdims=True)
        np.exp(p, out=p)
        p /= p.sum(axis=1, keepdims=True)
        loss = -np.log(p[range(m), y]).mean() + 0.5 * reg * (np.sum(W1 * W1) + np.sum(W2 * W2))

        p[range(m), y] -= 1
        p /= m
        dhidden = p.dot(W2.T)
        dhidden[hidden < 0] = 0
        grads = {}
        grads["W2"] = hidden.T.dot(p) + reg * W2
        grads["b2"] = p.sum(axis=0)
        grads["W1"] = x.T.dot(dhidden) + reg * W1
        grads["b1"] = dhidden.sum(axis=0)
        return loss, grads

- name: gradient-never-divided-by-batch
  mistakes:
    - {id: wrong-scale, where: [W2, b2]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        m = len(y)
        hidden = np.maximum(0, x.dot(W1) + b1)
        p = hidden.dot(W2) + b2
        p -= p.max(axis=1, keepdims=True)
        np.exp(p, out=p)
        p /= p.sum(axis=1, keepdims=True)
        loss = -np.log(p[range(m), y]).mean() + 0.5 * reg * (np.sum(W1 * W1) + np.sum(W2 * W2))

        p[range(m), y] -= 1
        dhidden = p.dot(W2.T)
        dhidden[hidden <= 0] = 0
        grads = {}
        grads["W2"] = hidden.T.dot(p) + reg * W2
        grads["b2"] = p.sum(axis=0)
        grads["W1"] = x.T.dot(dhidden) + reg * W1
        grads["b1"] = dhidden.sum(axis=0)
        return loss, grads

- name: w2-regulariser-missing-and-b1-mean
  mistakes:
    - {id: missing-term, where: [W2]}
    - {id: wrong-scale, where: [b1]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = (params[k] for k in ("W1", "b1", "W2", "b2"))
        m = len(y)
        hidden = np.maximum(0, x.dot(W1) + b1)
        p = hidden.dot(W2) + b2
        p -= p.max(axis=1, keepdims=True)
        np.exp(p, out=p)
        p /= p.sum(axis=1, keepdims=True)
        loss = -np.log(p[range(m), y]).mean() + 0.5 * reg * (np.sum(W1 * W1) + np.sum(W2 * W2))

        p[range(m), y] -= 1
        p /= m
        dhidden = p.dot(W2.T)
        dhidden[hidden <= 0] = 0
        grads = {}
        grads["W2"] = hidden.T.dot(p)
        grads["b2"] = p.sum(axis=0)
        grads["W1"] = x.T.dot(dhidden) + reg * W1
        grads["b1"] = dhidden.mean(axis=0)
        return loss, grads

- name: pullbacks-target-minus-prediction
  mistakes:
    - {id: wrong-sign, where: [W2, b2]}
  source: |
    import numpy as np

    def affine(a, w, b):
        return a @ w + b, lambda d: (d @ w.T, a.T @ d, d.sum(0))

    def relu(z):
        return z.clip(min=0), lambda d: d * (z > 0)

    def cross_entropy(scores, labels):
        target = np.eye(scores.shape[1])[labels]
        logp = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return -(target * logp).sum() / len(labels), (target - np.exp(logp)) / len(labels)

    def loss_and_grads(params, x, y, reg):
        z, back1 = affine(x, params["W1"], params["b1"])
        h, back_relu = relu(z)
        s, back2 = affine(h, params["W2"], params["b2"])
        loss, ds = cross_entropy(s, y)
        g = {}
        dh, g["W2"], g["b2"] = back2(ds)
        _, g["W1"], g["b1"] = back1(back_relu(dh))
        for k in ("W1", "W2"):
            loss += reg / 2 * np.square(params[k]).sum()
            g[k] += reg * params[k]
        return loss, g

- name: pullbacks-relu-masks-on-gradient
  mistakes:
    - {id: [wrong-local-derivative, wrong-variable], where: [W1, b1]}
  source: |
    import numpy as np

    def affine(a, w, b):
        return a @ w + b, lambda d: (d @ w.T, a.T @ d, d.sum(0))

    def relu(z):
        return z.clip(min=0), lambda d: d * (d > 0)

    def cross_entropy(scores, labels):
        target = np.eye(scores.shape[1])[labels]
        logp = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return -(target * logp).sum() / len(labels), (np.exp(logp) - target) / len(labels)

    def loss_and_grads(params, x, y, reg):
        z, back1 = affine(x, params["W1"], params["b1"])
        h, back_relu = relu(z)
        s, back2 = affine(h, params["W2"], params["b2"])
        loss, ds = cross_entropy(s, y)
        g = {}
        dh, g["W2"], g["b2"] = back2(ds)
        _, g["W1"], g["b1"] = back1(back_relu(dh))
        for k in ("W1", "W2"):
            loss += reg / 2 * np.square(params[k]).sum()
            g[k] += reg * params[k]
        return loss, g

- name: pullbacks-regulariser-only-in-loss
  mistakes:
    - {id: missing-term, where: [W2, W1]}
  source: |
    import numpy as np

    def affine(a, w, b):
        return a @ w + b, lambda d: (d @ w.T, a.T @ d, d.sum(0))

    def relu(z):
        return z.clip(min=0), lambda d: d * (z > 0)

    def cross_entropy(scores, labels):
        target = np.eye(scores.shape[1])[labels]
        logp = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        return -(target * logp).sum() / len(labels), (np.exp(logp) - target) / len(labels)

    def loss_and_grads(params, x, y, reg):
        z, back1 = affine(x, params["W1"], params["b1"])
        h, back_relu = relu(z)
        s, back2 = affine(h, params["W2"], params["b2"])
        loss, ds = cross_entropy(s, y)
        g = {}
        dh, g["W2"], g["b2"] = back2(ds)
        _, g["W1"], g["b1"] = back1(back_relu(dh))
        for k in ("W1", "W2"):
            loss += reg / 2 * np.square(params[k]).sum()
        return loss, g

- name: loop-never-updates-b1
  mistakes:
    - {id: missing-gradient, where: [b1]}
  source: |
    import numpy as np

    def loss_and_grads(net, X, labels, lam):
        total = {k: np.zeros_like(v) for k, v in net.items()}
        cost = 0.0
        for row, label in zip(X, labels):
            pre = row @ net["W1"] + net["b1"]
            act = np.where(pre > 0, pre, 0.0)
            e = np.exp(act @ net["W2"] + net["b2"])
            err = e / e.sum()
            cost -= np.log(err[label])
            err[label] -= 1
            delta = (net["W2"] @ err) * (pre > 0)
            total["W2"] += np.outer(act, err)
            total["b2"] += err
            total["W1"] += np.outer(row, delta)
        grads = {k: v / len(X) for k, v in total.items()}
        grads["W1"] += lam * net["W1"]
        grads["W2"] += lam * net["W2"]
        penalty = (net["W1"] ** 2).sum() + (net["W2"] ** 2).sum()
        return cost / len(X) + 0.5 * lam * penalty, grads

- name: loop-forward-forgets-b2
  mistakes:
    - {id: wrong-forward, where: [loss]}
  source: |
    import numpy as np

    def loss_and_grads(net, X, labels, lam):
        total = {k: np.zeros_like(v) for k, v in net.items()}
        cost = 0.0
        for row, label in zip(X, labels):
            pre = row @ net["W1"] + net["b1"]
            act = np.where(pre > 0, pre, 0.0)
            e = np.exp(act @ net["W2"])
            err = e / e.sum()
            cost -= np.log(err[label])
            err[label] -= 1
            delta = (net["W2"] @ err) * (pre > 0)
            total["W2"] += np.outer(act, err)
            total["b2"] += err
            total["W1"] += np.outer(row, delta)
            total["b1"] += delta
        grads = {k: v / len(X) for k, v in total.items()}
        grads["W1"] += lam * net["W1"]
        grads["W2"] += lam * net["W2"]
        penalty = (net["W1"] ** 2).sum() + (net["W2"] ** 2).sum()
        return cost / len(X) + 0.5 * lam * penalty, grads

- name: einsum-divides-by-batch-twice
  mistakes:
    - {id: wrong-scale, where: [W2, b2]}
  source: |
    import numpy as np
    import torch

    def softmax(Z):
        E = np.exp(Z - Z.max(1)[:, None])
        return E / E.sum(1)[:, None]

    def loss_and_grads(params, x, y, reg):
        W1, W2 = params["W1"], params["W2"]
        n = x.shape[0]
        Z1 = np.einsum("nd,dh->nh", x, W1) + params["b1"]
        A1 = Z1 * (Z1 > 0)
        A2 = softmax(np.einsum("nh,hc->nc", A1, W2) + params["b2"])
        Y = np.zeros_like(A2)
        Y[np.arange(n), y] = 1
        J = -np.sum(Y * np.log(A2)) / n + 0.5 * reg * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = (A2 - Y) / n
        dZ1 = np.einsum("nc,hc->nh", dZ2, W2) * np.heaviside(Z1, 0)
        return J, dict(
            W1=np.einsum("nd,nh->dh", x, dZ1) / n + reg * W1,
            b1=np.sum(dZ1, axis=0) / n,
            W2=np.einsum("nh,nc->hc", A1, dZ2) / n + reg * W2,
            b2=np.sum(dZ2, axis=0) / n,
        )

    rng = np.random.default_rng(1)
    toy = dict(W1=rng.normal(size=(3, 4)), b1=np.zeros(4), W2=rng.normal(size=(4, 2)), b2=np.zeros(2))
    print("loss", loss_and_grads(toy, rng.normal(size=(5, 3)), np.array([0, 1, 1, 0, 1]), 0.1)[0])

- name: einsum-relu-skipped-and-b2-sums-classes
  mistakes:
    - {id: activation-skipped, where: [W1, b1]}
    - {id: wrong-axis, where: [b2]}
  source: |
    import numpy as np
    import torch

    def softmax(Z):
        E = np.exp(Z - Z.max(1)[:, None])
        return E / E.sum(1)[:, None]

    def loss_and_grads(params, x, y, reg):
        W1, W2 = params["W1"], params["W2"]
        n = x.shape[0]
        Z1 = np.einsum("nd,dh->nh", x, W1) + params["b1"]
        A1 = Z1 * (Z1 > 0)
        A2 = softmax(np.einsum("nh,hc->nc", A1, W2) + params["b2"])
        Y = np.zeros_like(A2)
        Y[np.arange(n), y] = 1
        J = -np.sum(Y * np.log(A2)) / n + 0.5 * reg * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = (A2 - Y) / n
        dZ1 = np.einsum("nc,hc->nh", dZ2, W2)
        return J, dict(
            W1=np.einsum("nd,nh->dh", x, dZ1) + reg * W1,
            b1=np.sum(dZ1, axis=0),
            W2=np.einsum("nh,nc->hc", A1, dZ2) + reg * W2,
            b2=np.sum(dZ2, axis=1),
        )

    rng = np.random.default_rng(1)
    toy = dict(W1=rng.normal(size=(3, 4)), b1=np.zeros(4), W2=rng.normal(size=(4, 2)), b2=np.zeros(2))
    print("loss", loss_and_grads(toy, rng.normal(size=(5, 3)), np.array([0, 1, 1, 0, 1]), 0.1)[0])

- name: einsum-backward-not-written
  mistakes:
    - {id: not-implemented, where: [W2, b2, W1, b1, loss, backward]}
  source: |
    import numpy as np
    import torch

    def softmax(Z):
        E = np.exp(Z - Z.max(1)[:, None])
        return E / E.sum(1)[:, None]

    def loss_and_grads(params, x, y, reg):
        W1, W2 = params["W1"], params["W2"]
        n = x.shape[0]
        Z1 = np.einsum("nd,dh->nh", x, W1) + params["b1"]
        A1 = Z1 * (Z1 > 0)
        A2 = softmax(np.einsum("nh,hc->nc", A1, W2) + params["b2"])
        Y = np.zeros_like(A2)
        Y[np.arange(n), y] = 1
        J = -np.sum(Y * np.log(A2)) / n + 0.5 * reg * (np.vdot(W1, W1) + np.vdot(W2, W2))
        # TODO: backward pass
        raise NotImplementedError("gradients")
