right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = x.dot(w) + b
      return out, (x, w, b)


  def affine_backward(dout, cache):
      x, w, b = cache
      dx = dout.dot(w.T)
      dw = x.T.dot(dout)
      db = np.sum(dout, axis=0).reshape(b.shape)
      return dx, dw, db


  def relu_forward(x):
      out = np.where(x > 0, x, 0.0)
      return out, out


  def relu_backward(dout, cache):
      active = cache > 0
      return np.where(active, dout, 0.0)


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "train":
          mu = np.mean(x, axis=0)
          var = np.mean((x - mu) ** 2, axis=0)
          x_norm = (x - mu) / np.sqrt(var + eps)
          for key, batch in (("mean", mu), ("var", var)):
              settings[key] = momentum * settings[key] + (1 - momentum) * batch
          cache = (x, x_norm, mu, var, gamma, eps)
      else:
          x_norm = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          cache = None
      out = gamma * x_norm + beta
      return out, cache


  def batchnorm_backward(dout, cache):
      x, x_norm, mu, var, gamma, eps = cache
      m = x.shape[0]
      dnorm = dout * gamma
      dvar = np.sum(dnorm * (x - mu), axis=0) * -0.5 * (var + eps) ** -1.5
      dmu = -np.sum(dnorm, axis=0) / np.sqrt(var + eps)
      dx = dnorm / np.sqrt(var + eps)
      dx += dvar * 2 * (x - mu) / m
      dx += dmu / m
      dgamma = np.einsum("nd,nd->d", dout, x_norm)
      dbeta = np.einsum("nd->d", dout)
      return dx, dgamma, dbeta


  def dropout_forward(x, settings):
      q = settings["keep"]
      if settings["mode"] != "train":
          return x, (None, q)
      kept = np.random.rand(*x.shape) < q
      return x * kept / q, (kept, q)


  def dropout_backward(dout, cache):
      kept, q = cache
      if kept is None:
          return dout
      dx = dout * kept / q
      return dx


  def softmax_loss(x, y):
      n = x.shape[0]
      loss = 0.0
      dx = np.zeros(x.shape)
      for i in range(n):
          e = np.exp(x[i] - np.max(x[i]))
          prob = e / np.sum(e)
          loss -= np.log(prob[y[i]])
          dx[i] = prob
          dx[i, y[i]] -= 1
      loss /= n
      dx /= n
      return loss, dx
wrong:
- about: Subtracts 1 from the class's whole column.
  slips:
  - replace: dx[i, y[i]] -= 1
    with: dx[:, y[i]] -= 1
    at:
    - dx[:, y[i]] -= 1
    kinds:
    - wrong-index
- about: Keeps only the last row's loss, and does not average the gradient.
  slips:
  - replace: loss -= np.log
    with: loss = -np.log
    at:
    - loss = -np.log(prob[y[i]])
    kinds:
    - wrong-forward
    - missing-term
  - replace: "    dx /= n\n"
    with: ''
    at:
    - loss /= n
    - return loss, dx
    kinds:
    - wrong-scale
