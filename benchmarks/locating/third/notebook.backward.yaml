right: |
  import numpy as np
  from utils import *

  # %%
  def forward_propagation(X, parameters):
      cache = {}
      signal = X
      for layer, squash in (("1", np.tanh), ("2", sigmoid)):
          signal = parameters["W" + layer].dot(signal)
          signal = signal + parameters["b" + layer]
          signal = squash(signal)
          cache["A" + layer] = signal
      return signal, cache

  # %%
  def backward_propagation(parameters, cache, X, Y):
      count = X.shape[1]
      hidden, pred = cache["A1"], cache["A2"]
      d_pred = (-Y / pred + (1 - Y) / (1 - pred)) / count
      d_logit = d_pred * pred * (1 - pred)
      d_hidden = parameters["W2"].T.dot(d_logit)
      d_pre = d_hidden * (1 - hidden**2)
      grads = {}
      grads["dW2"] = d_logit.dot(hidden.T)
      grads["db2"] = d_logit.sum(1)[:, None]
      grads["dW1"] = d_pre.dot(X.T)
      grads["db1"] = d_pre.sum(1)[:, None]
      return grads
wrong:
- about: Misses the inner minus in the derivative of log(1 - p).
  slips:
  - replace: pred + (1 - Y)
    with: pred - (1 - Y)
    at:
    - d_pred = (-Y / pred - (1 - Y) / (1 - pred)) / count
    kinds:
    - wrong-sign
    - wrong-local-derivative
- about: Goes back from the gradient of the prediction, past the sigmoid.
  slips:
  - replace: .T.dot(d_logit)
    with: .T.dot(d_pred)
    at:
    - d_hidden = parameters["W2"].T.dot(d_pred)
    kinds:
    - wrong-variable
    - activation-skipped
- about: Loses the brackets around the slope of tanh.
  slips:
  - replace: d_hidden * (1 - hidden**2)
    with: d_hidden * 1 - hidden**2
    at:
    - d_pre = d_hidden * 1 - hidden**2
    kinds:
    - wrong-local-derivative
- about: Averages dW1 twice, and takes db1 from before the tanh step.
  slips:
  - replace: d_pre.dot(X.T)
    with: d_pre.dot(X.T) / count
    at:
    - grads["dW1"] = d_pre.dot(X.T) / count
    kinds:
    - wrong-scale
  - replace: d_pre.sum(1)
    with: d_hidden.sum(1)
    at:
    - grads["db1"] = d_hidden.sum(1)[:, None]
    kinds:
    - wrong-variable
    - activation-skipped
