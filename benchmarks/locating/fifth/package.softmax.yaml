right: |
  import numpy as np


  def affine_forward(x, w, b):
      out = x.dot(w) + b
      return out, (x, w, b)


  def affine_backward(dout, cache):
      x, w, b = cache
      dx = dout.dot(w.T)
      dw = x.T.dot(dout)
      db = np.sum(dout, axis=0)
      return dx, dw, db


  def relu_forward(x):
      out = x.copy()
      out[out < 0] = 0
      return out, x


  def relu_backward(dout, cache):
      active = cache > 0
      return np.where(active, dout, 0.0)


  def running(old, batch, momentum):
      return momentum * old + (1 - momentum) * batch


  def batchnorm_forward(x, gamma, beta, settings):
      eps, momentum = settings["eps"], settings["momentum"]
      if settings["mode"] == "train":
          mu = np.mean(x, axis=0)
          sigma2 = np.mean((x - mu) ** 2, axis=0)
          settings["mean"] = running(settings["mean"], mu, momentum)
          settings["var"] = running(settings["var"], sigma2, momentum)
          x_norm = (x - mu) / np.sqrt(sigma2 + eps)
          cache = (x, x_norm, mu, sigma2, gamma, eps)
      else:
          x_norm = (x - settings["mean"]) / np.sqrt(settings["var"] + eps)
          cache = None
      return x_norm * gamma + beta, cache


  def batchnorm_backward(dout, cache):
      x, x_norm, mu, sigma2, gamma, eps = cache
      N = x.shape[0]
      inv_std = 1 / np.sqrt(sigma2 + eps)
      d_norm = dout * gamma
      d_sigma2 = np.sum(d_norm * (x - mu), axis=0) * -0.5 * inv_std ** 3
      d_mu = np.sum(-d_norm * inv_std, axis=0)
      dx = d_norm * inv_std
      dx += d_sigma2 * 2 * (x - mu) / N
      dx += d_mu / N
      dgamma = np.sum(dout * x_norm, axis=0)
      dbeta = np.sum(dout, axis=0)
      return dx, dgamma, dbeta


  def dropout_forward(x, settings):
      keep = settings["keep"]
      if settings["mode"] != "train":
          return x, (None, keep)
      kept = np.random.random(x.shape) < keep
      dropped = x * kept / keep
      return dropped, (kept, keep)


  def dropout_backward(dout, cache):
      kept, keep = cache
      if kept is None:
          return dout
      return dout * kept / keep


  def softmax_loss(x, y):
      count = len(y)
      loss = 0.0
      dscores = np.zeros(x.shape)
      for i in range(count):
          e = np.exp(x[i] - np.max(x[i]))
          prob = e / np.sum(e)
          loss -= np.log(prob[y[i]])
          dscores[i] = prob
          dscores[i, y[i]] -= 1
      loss /= count
      dscores /= count
      return loss, dscores
wrong:
- about: "Subtracts 1 in every row of the label's column."
  slips:
  - replace: "dscores[i, y[i]] -= 1"
    with: "dscores[:, y[i]] -= 1"
    at: ["dscores[:, y[i]] -= 1"]
    kinds: ["wrong-index"]
- about: "Keeps only the last row's loss, and never averages the gradient."
  slips:
  - replace: "loss -= np.log(prob[y[i]])"
    with: "loss = -np.log(prob[y[i]])"
    at: ["loss = -np.log(prob[y[i]])"]
    kinds: ["wrong-forward", "overwritten-gradient"]
  - replace: "    dscores /= count\n"
    with: ""
    at: ["return loss, dscores", "loss /= count"]
    kinds: ["wrong-scale"]
