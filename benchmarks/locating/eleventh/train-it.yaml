right: |
  import numpy as np


  def loss_and_grads(params, x, y, reg):
      W1, W2 = params["W1"], params["W2"]
      rows = np.arange(len(x))

      hidden = (x @ W1 + params["b1"]).clip(min=0)
      logits = hidden @ W2 + params["b2"]
      odds = np.exp(logits - logits.max(1, keepdims=True))
      chance = odds / odds.sum(1, keepdims=True)
      penalty = reg / 2 * ((W1 ** 2).sum() + (W2 ** 2).sum())
      loss = penalty - np.log(chance[rows, y]).mean()

      blame = chance.copy()
      blame[rows, y] -= 1
      blame /= len(x)
      hidden_blame = (blame @ W2.T) * (hidden > 0)
      return loss, {
          "W1": x.T @ hidden_blame + reg * W1,
          "b1": hidden_blame.sum(0),
          "W2": hidden.T @ blame + reg * W2,
          "b2": blame.sum(0),
      }


  def nudge(params, grads, rate):
      for key in ["W1", "b1", "W2", "b2"]:
          params[key] = params[key] - rate * grads[key]


  def train(params, x, y, reg, rate, steps):
      log = []
      epoch = 0
      while epoch < steps:
          loss, grads = loss_and_grads(params, x, y, reg)
          log.append(float(loss))
          nudge(params, grads, rate)
          epoch += 1
      return params, log
wrong:
- about: Never updates the biases.
  slips:
  - replace: '["W1", "b1", "W2", "b2"]'
    with: '["W1", "W2"]'
    at:
    - 'for key in ["W1", "W2"]:'
    kinds:
    - missing-gradient
    - wrong-index
    - missing-term
- about: Takes one step too many, and skips the ReLU going back.
  slips:
  - replace: 'while epoch < steps:'
    with: 'while epoch <= steps:'
    at:
    - 'while epoch <= steps:'
    kinds:
    - wrong-index
    - wrong-condition
  - replace: (blame @ W2.T) * (hidden > 0)
    with: blame @ W2.T
    at:
    - hidden_blame = blame @ W2.T
    kinds:
    - activation-skipped
