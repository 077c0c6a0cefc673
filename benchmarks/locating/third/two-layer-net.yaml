right: |
  import numpy as np
  # %%
  def one_hot(labels, classes):
      table = np.zeros((len(labels), classes))
      for row, label in enumerate(labels):
          table[row, label] = 1
      return table

  # %%
  def loss_and_grads(params, x, y, reg):
      W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]
      N = x.shape[0]
      z = x @ W1 + b1
      h = np.maximum(z, 0)
      scores = h @ W2 + b2
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      probs = exps / exps.sum(axis=1, keepdims=True)
      loss = -np.log(probs[np.arange(N), y]).mean() + 0.5 * reg * (np.sum(W1**2) + np.sum(W2**2))

      err_out = probs - one_hot(y, len(b2))
      err_hid = np.einsum("nc,hc->nh", err_out, W2)
      err_hid[h == 0] = 0
      gW2 = np.einsum("nh,nc->hc", h, err_out) / N
      gW1 = np.einsum("nd,nh->dh", x, err_hid) / N
      gb2 = err_out.mean(axis=0)
      gb1 = err_hid.mean(axis=0)
      gW1 = gW1 + reg * W1
      gW2 = gW2 + reg * W2
      return loss, dict(W1=gW1, b1=gb1, W2=gW2, b2=gb2)
wrong:
- about: Looks for negative values after the ReLU, where there are none.
  slips:
  - replace: err_hid[h == 0]
    with: err_hid[h < 0]
    at:
    - err_hid[h < 0] = 0
    kinds:
    - wrong-condition
    - activation-skipped
- about: Forgets to average the first layer's weight gradient.
  slips:
  - replace: x, err_hid) / N
    with: x, err_hid)
    at:
    - gW1 = np.einsum("nd,nh->dh", x, err_hid)
    kinds:
    - wrong-scale
- about: Starts the backward pass from the unnormalised exponentials.
  slips:
  - replace: probs - one_hot
    with: exps - one_hot
    at:
    - err_out = exps - one_hot(y, len(b2))
    kinds:
    - wrong-variable
- about: Subtracts the penalty's gradient, and averages b2's gradient over every element.
  slips:
  - replace: gW1 + reg * W1
    with: gW1 - reg * W1
    at:
    - gW1 = gW1 - reg * W1
    kinds:
    - wrong-sign
  - replace: err_out.mean(axis=0)
    with: err_out.mean()
    at:
    - gb2 = err_out.mean()
    kinds:
    - wrong-axis
    - wrong-shape
