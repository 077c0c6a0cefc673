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
- about: "The running average has its two weights swapped."
  slips:
  - replace: "momentum * old + (1 - momentum) * batch"
    with: "(1 - momentum) * old + momentum * batch"
    at: ["return (1 - momentum) * old + momentum * batch"]
    kinds: ["wrong-forward", "swapped-operands", "wrong-variable"]
- about: "Leaves eps out when recomputing the deviation in the backward pass."
  slips:
  - replace: "inv_std = 1 / np.sqrt(sigma2 + eps)"
    with: "inv_std = 1 / np.sqrt(sigma2)"
    at: ["inv_std = 1 / np.sqrt(sigma2)"]
    kinds: ["missing-term", "wrong-local-derivative"]
- about: "Leaves out the path through the mean."
  slips:
  - replace: "    dx += d_mu / N\n"
    with: ""
    at: ["dx += d_sigma2 * 2 * (x - mu) / N", "dx = d_norm * inv_std"]
    kinds: ["missing-term"]
- about: "Forgets the square root at test time, and gamma on the way back."
  slips:
  - replace: "np.sqrt(settings[\"var\"] + eps)"
    with: "(settings[\"var\"] + eps)"
    at: ["x_norm = (x - settings[\"mean\"]) / (settings[\"var\"] + eps)"]
    kinds: ["wrong-forward"]
  - replace: "d_norm = dout * gamma"
    with: "d_norm = dout"
    at: ["d_norm = dout"]
    kinds: ["wrong-local-derivative", "wrong-scale", "missing-term"]
