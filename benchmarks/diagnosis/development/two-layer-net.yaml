# Model-written, model-labelled submissions for two-layer-net.

- name: plain-right
  mistakes: []
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
        N = x.shape[0]
        z = x @ W1 + b1
        h = np.maximum(0, z)
        scores = h @ W2 + b2
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))

        grads = {}
        ds = p.copy()
        ds[np.arange(N), y] -= 1
        ds /= N
        grads["W2"] = h.T @ ds + reg * W2
        grads["b2"] = ds.sum(axis=0)
        dh = ds @ W2.T
        dz = dh * (z > 0)
        grads["W1"] = x.T @ dz + reg * W1
        grads["b1"] = dz.sum(axis=0)
        return loss, grads

- name: layers-right
  mistakes: []
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    class Dense:
        def __init__(self, w, b):
            self.w, self.b = w, b
        def forward(self, a):
            self.a = a
            return a.dot(self.w) + self.b
        def backward(self, up):
            self.dw = self.a.T.dot(up)
            self.db = up.sum(0)
            return up.dot(self.w.T)

    class ReLU:
        def forward(self, a):
            self.off = a <= 0
            a[self.off] = 0
            return a
        def backward(self, up):
            up[self.off] = 0
            return up

    def loss_and_grads(params, x, y, reg):
        net = [Dense(params["W1"], params["b1"]), ReLU(), Dense(params["W2"], params["b2"])]
        for layer in net:
            x = layer.forward(x)
        probs = np.exp(x) / np.exp(x).sum(1)[:, None]
        target = np.eye(probs.shape[1])[y]
        loss = -(target * np.log(probs)).sum() / len(y)
        up = (probs - target) / len(y)
        for layer in reversed(net):
            up = layer.backward(up)
        grads = {}
        for k, layer in (("1", net[0]), ("2", net[2])):
            loss += 0.5 * reg * (layer.w ** 2).sum()
            grads["W" + k] = layer.dw + reg * layer.w
            grads["b" + k] = layer.db
        return loss, grads

- name: per-sample-right
  mistakes: []
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        g = {k: np.zeros_like(v) for k, v in params.items()}
        total = 0.0
        for xi, label in zip(x, y):
            pre = xi @ params["W1"] + params["b1"]
            hid = np.where(pre > 0, pre, 0.0)
            logits = hid @ params["W2"] + params["b2"]
            lse = np.logaddexp.reduce(logits)
            total += lse - logits[label]
            err = np.exp(logits - lse)
            err[label] -= 1
            g["W2"] += np.outer(hid, err)
            g["b2"] += err
            back = (params["W2"] @ err) * (pre > 0)
            g["W1"] += np.outer(xi, back)
            g["b1"] += back
        total /= len(x)
        for k in g:
            g[k] /= len(x)
        for k in ("W1", "W2"):
            total += reg / 2 * np.sum(params[k] ** 2)
            g[k] += reg * params[k]
        return total, g

    demo = {"W1": np.ones((2, 3)), "b1": np.zeros(3), "W2": np.ones((3, 2)), "b2": np.zeros(2)}
    print("loss:", loss_and_grads(demo, np.eye(2), np.array([0, 1]), 0.1)[0])

- name: columns-right
  mistakes: []
  source: |
    import numpy as np

    def softmax(Z):
        E = np.exp(Z - Z.max(axis=0))
        return E / E.sum(axis=0)

    def relu_prime(Z):
        return (Z > 0).astype(float)

    def loss_and_grads(params, X, Y, lam):
        # one example a column, as in the lecture
        W1, W2 = params["W1"], params["W2"]
        m = len(Y)
        Z1 = W1.T @ X.T + params["b1"][:, None]
        A1 = Z1.clip(min=0)
        A2 = softmax(W2.T @ A1 + params["b2"][:, None])
        T = np.zeros_like(A2)
        T[Y, range(m)] = 1
        cost = -np.sum(np.log(A2[Y, range(m)])) / m + lam / 2 * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = A2 - T
        dZ1 = (W2 @ dZ2) * relu_prime(Z1)
        dW2 = A1 @ dZ2.T / m + lam * W2
        db2 = dZ2.mean(axis=1)
        dW1 = X.T @ dZ1.T / m + lam * W1
        db1 = dZ1.mean(axis=1)
        return cost, dict(W1=dW1, b1=db1, W2=dW2, b2=db2)

- name: einsum-right
  mistakes: []
  source: |
    import numpy as np
    import torch.nn as nn

    def cross_entropy(s, labels):
        logp = s - s.max(-1, keepdims=True)
        logp -= np.log(np.exp(logp).sum(-1, keepdims=True))
        hot = labels[:, None] == np.arange(s.shape[1])
        return -logp[hot].mean(), (np.exp(logp) - hot) / s.shape[0]

    def loss_and_grads(params, x, y, reg):
        U, c, V, d = (params[k] for k in ["W1", "b1", "W2", "b2"])
        act = np.einsum("nd,dh->nh", x, U) + c
        np.maximum(act, 0, out=act)
        data_loss, top = cross_entropy(np.einsum("nh,hc->nc", act, V) + d, y)
        mid = np.einsum("nc,hc->nh", top, V)
        mid *= act > 0
        penalty = 0.5 * reg * (np.square(U).sum() + np.square(V).sum())
        return float(data_loss + penalty), {
            "W1": np.einsum("nd,nh->dh", x, mid) + reg * U,
            "b1": np.einsum("nh->h", mid),
            "W2": np.einsum("nh,nc->hc", act, top) + reg * V,
            "b2": np.einsum("nc->c", top),
        }

- name: plain-backward-not-written
  mistakes:
    - {id: not-implemented, where: [W2, b2, W1, b1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
        N = x.shape[0]
        z = x @ W1 + b1
        h = np.maximum(0, z)
        scores = h @ W2 + b2
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))

        raise NotImplementedError("backward pass")

- name: plain-never-divides-by-n
  mistakes:
    - {id: wrong-scale, where: [W2, b2]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
        N = x.shape[0]
        z = x @ W1 + b1
        h = np.maximum(0, z)
        scores = h @ W2 + b2
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))

        grads = {}
        ds = p.copy()
        ds[np.arange(N), y] -= 1
        grads["W2"] = h.T @ ds + reg * W2
        grads["b2"] = ds.sum(axis=0)
        dh = ds @ W2.T
        dz = dh * (z > 0)
        grads["W1"] = x.T @ dz + reg * W1
        grads["b1"] = dz.sum(axis=0)
        return loss, grads

- name: plain-mask-from-post-activation
  mistakes:
    - {id: activation-skipped, where: [W1, b1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
        N = x.shape[0]
        z = x @ W1 + b1
        h = np.maximum(0, z)
        scores = h @ W2 + b2
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))

        grads = {}
        ds = p.copy()
        ds[np.arange(N), y] -= 1
        ds /= N
        grads["W2"] = h.T @ ds + reg * W2
        grads["b2"] = ds.sum(axis=0)
        dh = ds @ W2.T
        dz = dh * (h >= 0)
        grads["W1"] = x.T @ dz + reg * W1
        grads["b1"] = dz.sum(axis=0)
        return loss, grads

- name: plain-mask-forgets-bias
  mistakes:
    - {id: wrong-local-derivative, where: [W1, b1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
        N = x.shape[0]
        z = x @ W1 + b1
        h = np.maximum(0, z)
        scores = h @ W2 + b2
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))

        grads = {}
        ds = p.copy()
        ds[np.arange(N), y] -= 1
        ds /= N
        grads["W2"] = h.T @ ds + reg * W2
        grads["b2"] = ds.sum(axis=0)
        dh = ds @ W2.T
        dz = dh * (x @ W1 > 0)
        grads["W1"] = x.T @ dz + reg * W1
        grads["b1"] = dz.sum(axis=0)
        return loss, grads

- name: plain-b2-mean-and-w1-unregularised
  mistakes:
    - {id: wrong-scale, where: [b2]}
    - {id: missing-term, where: [W1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
        N = x.shape[0]
        z = x @ W1 + b1
        h = np.maximum(0, z)
        scores = h @ W2 + b2
        e = np.exp(scores - scores.max(axis=1, keepdims=True))
        p = e / e.sum(axis=1, keepdims=True)
        loss = -np.log(p[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1 ** 2) + np.sum(W2 ** 2))

        grads = {}
        ds = p.copy()
        ds[np.arange(N), y] -= 1
        ds /= N
        grads["W2"] = h.T @ ds + reg * W2
        grads["b2"] = ds.mean(axis=0)
        dh = ds @ W2.T
        dz = dh * (z > 0)
        grads["W1"] = x.T @ dz
        grads["b1"] = dz.sum(axis=0)
        return loss, grads

- name: layers-relu-masks-by-gradient
  mistakes:
    - {id: wrong-local-derivative, where: [W1, b1]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    class Dense:
        def __init__(self, w, b):
            self.w, self.b = w, b
        def forward(self, a):
            self.a = a
            return a.dot(self.w) + self.b
        def backward(self, up):
            self.dw = self.a.T.dot(up)
            self.db = up.sum(0)
            return up.dot(self.w.T)

    class ReLU:
        def forward(self, a):
            self.off = a <= 0
            a[self.off] = 0
            return a
        def backward(self, up):
            up[up <= 0] = 0
            return up

    def loss_and_grads(params, x, y, reg):
        net = [Dense(params["W1"], params["b1"]), ReLU(), Dense(params["W2"], params["b2"])]
        for layer in net:
            x = layer.forward(x)
        probs = np.exp(x) / np.exp(x).sum(1)[:, None]
        target = np.eye(probs.shape[1])[y]
        loss = -(target * np.log(probs)).sum() / len(y)
        up = (probs - target) / len(y)
        for layer in reversed(net):
            up = layer.backward(up)
        grads = {}
        for k, layer in (("1", net[0]), ("2", net[2])):
            loss += 0.5 * reg * (layer.w ** 2).sum()
            grads["W" + k] = layer.dw + reg * layer.w
            grads["b" + k] = layer.db
        return loss, grads

- name: layers-target-minus-probs
  mistakes:
    - {id: wrong-sign, where: [W2, b2]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    class Dense:
        def __init__(self, w, b):
            self.w, self.b = w, b
        def forward(self, a):
            self.a = a
            return a.dot(self.w) + self.b
        def backward(self, up):
            self.dw = self.a.T.dot(up)
            self.db = up.sum(0)
            return up.dot(self.w.T)

    class ReLU:
        def forward(self, a):
            self.off = a <= 0
            a[self.off] = 0
            return a
        def backward(self, up):
            up[self.off] = 0
            return up

    def loss_and_grads(params, x, y, reg):
        net = [Dense(params["W1"], params["b1"]), ReLU(), Dense(params["W2"], params["b2"])]
        for layer in net:
            x = layer.forward(x)
        probs = np.exp(x) / np.exp(x).sum(1)[:, None]
        target = np.eye(probs.shape[1])[y]
        loss = -(target * np.log(probs)).sum() / len(y)
        up = (target - probs) / len(y)
        for layer in reversed(net):
            up = layer.backward(up)
        grads = {}
        for k, layer in (("1", net[0]), ("2", net[2])):
            loss += 0.5 * reg * (layer.w ** 2).sum()
            grads["W" + k] = layer.dw + reg * layer.w
            grads["b" + k] = layer.db
        return loss, grads

- name: layers-bias-left-out-of-forward
  mistakes:
    - {id: wrong-forward, where: [loss]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    class Dense:
        def __init__(self, w, b):
            self.w, self.b = w, b
        def forward(self, a):
            self.a = a
            return a.dot(self.w)
        def backward(self, up):
            self.dw = self.a.T.dot(up)
            self.db = up.sum(0)
            return up.dot(self.w.T)

    class ReLU:
        def forward(self, a):
            self.off = a <= 0
            a[self.off] = 0
            return a
        def backward(self, up):
            up[self.off] = 0
            return up

    def loss_and_grads(params, x, y, reg):
        net = [Dense(params["W1"], params["b1"]), ReLU(), Dense(params["W2"], params["b2"])]
        for layer in net:
            x = layer.forward(x)
        probs = np.exp(x) / np.exp(x).sum(1)[:, None]
        target = np.eye(probs.shape[1])[y]
        loss = -(target * np.log(probs)).sum() / len(y)
        up = (probs - target) / len(y)
        for layer in reversed(net):
            up = layer.backward(up)
        grads = {}
        for k, layer in (("1", net[0]), ("2", net[2])):
            loss += 0.5 * reg * (layer.w ** 2).sum()
            grads["W" + k] = layer.dw + reg * layer.w
            grads["b" + k] = layer.db
        return loss, grads

- name: layers-weight-decay-doubled
  mistakes:
    - {id: wrong-scale, where: [W2, W1]}
  source: |
    import numpy as np
    import matplotlib.pyplot as plt

    class Dense:
        def __init__(self, w, b):
            self.w, self.b = w, b
        def forward(self, a):
            self.a = a
            return a.dot(self.w) + self.b
        def backward(self, up):
            self.dw = self.a.T.dot(up)
            self.db = up.sum(0)
            return up.dot(self.w.T)

    class ReLU:
        def forward(self, a):
            self.off = a <= 0
            a[self.off] = 0
            return a
        def backward(self, up):
            up[self.off] = 0
            return up

    def loss_and_grads(params, x, y, reg):
        net = [Dense(params["W1"], params["b1"]), ReLU(), Dense(params["W2"], params["b2"])]
        for layer in net:
            x = layer.forward(x)
        probs = np.exp(x) / np.exp(x).sum(1)[:, None]
        target = np.eye(probs.shape[1])[y]
        loss = -(target * np.log(probs)).sum() / len(y)
        up = (probs - target) / len(y)
        for layer in reversed(net):
            up = layer.backward(up)
        grads = {}
        for k, layer in (("1", net[0]), ("2", net[2])):
            loss += 0.5 * reg * (layer.w ** 2).sum()
            grads["W" + k] = layer.dw + 2 * reg * layer.w
            grads["b" + k] = layer.db
        return loss, grads

- name: per-sample-b1-keeps-last-example
  mistakes:
    - {id: overwritten-gradient, where: [b1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        g = {k: np.zeros_like(v) for k, v in params.items()}
        total = 0.0
        for xi, label in zip(x, y):
            pre = xi @ params["W1"] + params["b1"]
            hid = np.where(pre > 0, pre, 0.0)
            logits = hid @ params["W2"] + params["b2"]
            lse = np.logaddexp.reduce(logits)
            total += lse - logits[label]
            err = np.exp(logits - lse)
            err[label] -= 1
            g["W2"] += np.outer(hid, err)
            g["b2"] += err
            back = (params["W2"] @ err) * (pre > 0)
            g["W1"] += np.outer(xi, back)
            g["b1"] = back
        total /= len(x)
        for k in g:
            g[k] /= len(x)
        for k in ("W1", "W2"):
            total += reg / 2 * np.sum(params[k] ** 2)
            g[k] += reg * params[k]
        return total, g

    demo = {"W1": np.ones((2, 3)), "b1": np.zeros(3), "W2": np.ones((3, 2)), "b2": np.zeros(2)}
    print("loss:", loss_and_grads(demo, np.eye(2), np.array([0, 1]), 0.1)[0])

- name: per-sample-label-not-subtracted
  mistakes:
    - {id: [missing-term, wrong-local-derivative], where: [W2, b2]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        g = {k: np.zeros_like(v) for k, v in params.items()}
        total = 0.0
        for xi, label in zip(x, y):
            pre = xi @ params["W1"] + params["b1"]
            hid = np.where(pre > 0, pre, 0.0)
            logits = hid @ params["W2"] + params["b2"]
            lse = np.logaddexp.reduce(logits)
            total += lse - logits[label]
            err = np.exp(logits - lse)
            g["W2"] += np.outer(hid, err)
            g["b2"] += err
            back = (params["W2"] @ err) * (pre > 0)
            g["W1"] += np.outer(xi, back)
            g["b1"] += back
        total /= len(x)
        for k in g:
            g[k] /= len(x)
        for k in ("W1", "W2"):
            total += reg / 2 * np.sum(params[k] ** 2)
            g[k] += reg * params[k]
        return total, g

    demo = {"W1": np.ones((2, 3)), "b1": np.zeros(3), "W2": np.ones((3, 2)), "b2": np.zeros(2)}
    print("loss:", loss_and_grads(demo, np.eye(2), np.array([0, 1]), 0.1)[0])

- name: per-sample-no-regulariser-gradient
  mistakes:
    - {id: missing-term, where: [W2, W1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        g = {k: np.zeros_like(v) for k, v in params.items()}
        total = 0.0
        for xi, label in zip(x, y):
            pre = xi @ params["W1"] + params["b1"]
            hid = np.where(pre > 0, pre, 0.0)
            logits = hid @ params["W2"] + params["b2"]
            lse = np.logaddexp.reduce(logits)
            total += lse - logits[label]
            err = np.exp(logits - lse)
            err[label] -= 1
            g["W2"] += np.outer(hid, err)
            g["b2"] += err
            back = (params["W2"] @ err) * (pre > 0)
            g["W1"] += np.outer(xi, back)
            g["b1"] += back
        total /= len(x)
        for k in g:
            g[k] /= len(x)
        for k in ("W1", "W2"):
            total += reg / 2 * np.sum(params[k] ** 2)
        return total, g

    demo = {"W1": np.ones((2, 3)), "b1": np.zeros(3), "W2": np.ones((3, 2)), "b2": np.zeros(2)}
    print("loss:", loss_and_grads(demo, np.eye(2), np.array([0, 1]), 0.1)[0])

- name: per-sample-relu-skipped-and-b2-forgotten
  mistakes:
    - {id: missing-gradient, where: [b2]}
    - {id: activation-skipped, where: [W1, b1]}
  source: |
    import numpy as np

    def loss_and_grads(params, x, y, reg):
        g = {k: np.zeros_like(v) for k, v in params.items()}
        total = 0.0
        for xi, label in zip(x, y):
            pre = xi @ params["W1"] + params["b1"]
            hid = np.where(pre > 0, pre, 0.0)
            logits = hid @ params["W2"] + params["b2"]
            lse = np.logaddexp.reduce(logits)
            total += lse - logits[label]
            err = np.exp(logits - lse)
            err[label] -= 1
            g["W2"] += np.outer(hid, err)
            back = params["W2"] @ err
            g["W1"] += np.outer(xi, back)
            g["b1"] += back
        total /= len(x)
        for k in g:
            g[k] /= len(x)
        for k in ("W1", "W2"):
            total += reg / 2 * np.sum(params[k] ** 2)
            g[k] += reg * params[k]
        return total, g

    demo = {"W1": np.ones((2, 3)), "b1": np.zeros(3), "W2": np.ones((3, 2)), "b2": np.zeros(2)}
    print("loss:", loss_and_grads(demo, np.eye(2), np.array([0, 1]), 0.1)[0])

- name: columns-divides-by-m-twice
  mistakes:
    - {id: wrong-scale, where: [W2, b2]}
  source: |
    import numpy as np

    def softmax(Z):
        E = np.exp(Z - Z.max(axis=0))
        return E / E.sum(axis=0)

    def relu_prime(Z):
        return (Z > 0).astype(float)

    def loss_and_grads(params, X, Y, lam):
        # one example a column, as in the lecture
        W1, W2 = params["W1"], params["W2"]
        m = len(Y)
        Z1 = W1.T @ X.T + params["b1"][:, None]
        A1 = Z1.clip(min=0)
        A2 = softmax(W2.T @ A1 + params["b2"][:, None])
        T = np.zeros_like(A2)
        T[Y, range(m)] = 1
        cost = -np.sum(np.log(A2[Y, range(m)])) / m + lam / 2 * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = (A2 - T) / m
        dZ1 = (W2 @ dZ2) * relu_prime(Z1)
        dW2 = A1 @ dZ2.T / m + lam * W2
        db2 = dZ2.mean(axis=1)
        dW1 = X.T @ dZ1.T / m + lam * W1
        db1 = dZ1.mean(axis=1)
        return cost, dict(W1=dW1, b1=db1, W2=dW2, b2=db2)

- name: columns-db1-over-units
  mistakes:
    - {id: wrong-axis, where: [b1]}
  source: |
    import numpy as np

    def softmax(Z):
        E = np.exp(Z - Z.max(axis=0))
        return E / E.sum(axis=0)

    def relu_prime(Z):
        return (Z > 0).astype(float)

    def loss_and_grads(params, X, Y, lam):
        # one example a column, as in the lecture
        W1, W2 = params["W1"], params["W2"]
        m = len(Y)
        Z1 = W1.T @ X.T + params["b1"][:, None]
        A1 = Z1.clip(min=0)
        A2 = softmax(W2.T @ A1 + params["b2"][:, None])
        T = np.zeros_like(A2)
        T[Y, range(m)] = 1
        cost = -np.sum(np.log(A2[Y, range(m)])) / m + lam / 2 * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = A2 - T
        dZ1 = (W2 @ dZ2) * relu_prime(Z1)
        dW2 = A1 @ dZ2.T / m + lam * W2
        db2 = dZ2.mean(axis=1)
        dW1 = X.T @ dZ1.T / m + lam * W1
        db1 = dZ1.mean(axis=0)
        return cost, dict(W1=dW1, b1=db1, W2=dW2, b2=db2)

- name: columns-times-activation-not-slope
  mistakes:
    - {id: wrong-local-derivative, where: [W1, b1]}
  source: |
    import numpy as np

    def softmax(Z):
        E = np.exp(Z - Z.max(axis=0))
        return E / E.sum(axis=0)

    def relu_prime(Z):
        return (Z > 0).astype(float)

    def loss_and_grads(params, X, Y, lam):
        # one example a column, as in the lecture
        W1, W2 = params["W1"], params["W2"]
        m = len(Y)
        Z1 = W1.T @ X.T + params["b1"][:, None]
        A1 = Z1.clip(min=0)
        A2 = softmax(W2.T @ A1 + params["b2"][:, None])
        T = np.zeros_like(A2)
        T[Y, range(m)] = 1
        cost = -np.sum(np.log(A2[Y, range(m)])) / m + lam / 2 * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = A2 - T
        dZ1 = (W2 @ dZ2) * A1
        dW2 = A1 @ dZ2.T / m + lam * W2
        db2 = dZ2.mean(axis=1)
        dW1 = X.T @ dZ1.T / m + lam * W1
        db1 = dZ1.mean(axis=1)
        return cost, dict(W1=dW1, b1=db1, W2=dW2, b2=db2)

- name: columns-db2-scalar-and-decay-subtracted
  mistakes:
    - {id: wrong-axis, where: [b2]}
    - {id: wrong-sign, where: [W1]}
  source: |
    import numpy as np

    def softmax(Z):
        E = np.exp(Z - Z.max(axis=0))
        return E / E.sum(axis=0)

    def relu_prime(Z):
        return (Z > 0).astype(float)

    def loss_and_grads(params, X, Y, lam):
        # one example a column, as in the lecture
        W1, W2 = params["W1"], params["W2"]
        m = len(Y)
        Z1 = W1.T @ X.T + params["b1"][:, None]
        A1 = Z1.clip(min=0)
        A2 = softmax(W2.T @ A1 + params["b2"][:, None])
        T = np.zeros_like(A2)
        T[Y, range(m)] = 1
        cost = -np.sum(np.log(A2[Y, range(m)])) / m + lam / 2 * (np.vdot(W1, W1) + np.vdot(W2, W2))
        dZ2 = A2 - T
        dZ1 = (W2 @ dZ2) * relu_prime(Z1)
        dW2 = A1 @ dZ2.T / m + lam * W2
        db2 = np.sum(dZ2) / m
        dW1 = X.T @ dZ1.T / m - lam * W1
        db1 = dZ1.mean(axis=1)
        return cost, dict(W1=dW1, b1=db1, W2=dW2, b2=db2)

- name: einsum-hidden-gradient-untransposed
  mistakes:
    - {id: misplaced-transpose, where: [W1, b1]}
  source: |
    import numpy as np
    import torch.nn as nn

    def cross_entropy(s, labels):
        logp = s - s.max(-1, keepdims=True)
        logp -= np.log(np.exp(logp).sum(-1, keepdims=True))
        hot = labels[:, None] == np.arange(s.shape[1])
        return -logp[hot].mean(), (np.exp(logp) - hot) / s.shape[0]

    def loss_and_grads(params, x, y, reg):
        U, c, V, d = (params[k] for k in ["W1", "b1", "W2", "b2"])
        act = np.einsum("nd,dh->nh", x, U) + c
        np.maximum(act, 0, out=act)
        data_loss, top = cross_entropy(np.einsum("nh,hc->nc", act, V) + d, y)
        mid = np.einsum("nc,ch->nh", top, V)
        mid *= act > 0
        penalty = 0.5 * reg * (np.square(U).sum() + np.square(V).sum())
        return float(data_loss + penalty), {
            "W1": np.einsum("nd,nh->dh", x, mid) + reg * U,
            "b1": np.einsum("nh->h", mid),
            "W2": np.einsum("nh,nc->hc", act, top) + reg * V,
            "b2": np.einsum("nc->c", top),
        }

- name: einsum-penalty-without-half
  mistakes:
    - {id: wrong-forward, where: [loss]}
  source: |
    import numpy as np
    import torch.nn as nn

    def cross_entropy(s, labels):
        logp = s - s.max(-1, keepdims=True)
        logp -= np.log(np.exp(logp).sum(-1, keepdims=True))
        hot = labels[:, None] == np.arange(s.shape[1])
        return -logp[hot].mean(), (np.exp(logp) - hot) / s.shape[0]

    def loss_and_grads(params, x, y, reg):
        U, c, V, d = (params[k] for k in ["W1", "b1", "W2", "b2"])
        act = np.einsum("nd,dh->nh", x, U) + c
        np.maximum(act, 0, out=act)
        data_loss, top = cross_entropy(np.einsum("nh,hc->nc", act, V) + d, y)
        mid = np.einsum("nc,hc->nh", top, V)
        mid *= act > 0
        penalty = reg * (np.square(U).sum() + np.square(V).sum())
        return float(data_loss + penalty), {
            "W1": np.einsum("nd,nh->dh", x, mid) + reg * U,
            "b1": np.einsum("nh->h", mid),
            "W2": np.einsum("nh,nc->hc", act, top) + reg * V,
            "b2": np.einsum("nc->c", top),
        }

- name: einsum-hidden-gradient-is-only-the-mask
  mistakes:
    - {id: upstream-ignored, where: [W1, b1]}
  source: |
    import numpy as np
    import torch.nn as nn

    def cross_entropy(s, labels):
        logp = s - s.max(-1, keepdims=True)
        logp -= np.log(np.exp(logp).sum(-1, keepdims=True))
        hot = labels[:, None] == np.arange(s.shape[1])
        return -logp[hot].mean(), (np.exp(logp) - hot) / s.shape[0]

    def loss_and_grads(params, x, y, reg):
        U, c, V, d = (params[k] for k in ["W1", "b1", "W2", "b2"])
        act = np.einsum("nd,dh->nh", x, U) + c
        np.maximum(act, 0, out=act)
        data_loss, top = cross_entropy(np.einsum("nh,hc->nc", act, V) + d, y)
        mid = np.einsum("nc,hc->nh", top, V)
        mid = (act > 0) * 1.0
        penalty = 0.5 * reg * (np.square(U).sum() + np.square(V).sum())
        return float(data_loss + penalty), {
            "W1": np.einsum("nd,nh->dh", x, mid) + reg * U,
            "b1": np.einsum("nh->h", mid),
            "W2": np.einsum("nh,nc->hc", act, top) + reg * V,
            "b2": np.einsum("nc->c", top),
        }

- name: einsum-w2-unregularised-and-b1-unreduced
  mistakes:
    - {id: missing-term, where: [W2]}
    - {id: wrong-axis, where: [b1]}
  source: |
    import numpy as np
    import torch.nn as nn

    def cross_entropy(s, labels):
        logp = s - s.max(-1, keepdims=True)
        logp -= np.log(np.exp(logp).sum(-1, keepdims=True))
        hot = labels[:, None] == np.arange(s.shape[1])
        return -logp[hot].mean(), (np.exp(logp) - hot) / s.shape[0]

    def loss_and_grads(params, x, y, reg):
        U, c, V, d = (params[k] for k in ["W1", "b1", "W2", "b2"])
        act = np.einsum("nd,dh->nh", x, U) + c
        np.maximum(act, 0, out=act)
        data_loss, top = cross_entropy(np.einsum("nh,hc->nc", act, V) + d, y)
        mid = np.einsum("nc,hc->nh", top, V)
        mid *= act > 0
        penalty = 0.5 * reg * (np.square(U).sum() + np.square(V).sum())
        return float(data_loss + penalty), {
            "W1": np.einsum("nd,nh->dh", x, mid) + reg * U,
            "b1": mid,
            "W2": np.einsum("nh,nc->hc", act, top),
            "b2": np.einsum("nc->c", top),
        }
