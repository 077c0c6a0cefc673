right: |
  import numpy as np


  def forward(params, x):
      a = np.maximum(x @ params["W1"] + params["b1"], 0)
      s = a @ params["W2"] + params["b2"]
      s = s - s.max(axis=1, keepdims=True)
      return a, s - np.log(np.exp(s).sum(axis=1, keepdims=True))


  def loss_and_grads(params, x, y, reg):
      a, logp = forward(params, x)
      rows = np.arange(len(y))
      loss = -logp[rows, y].mean()
      ds = np.exp(logp)
      ds[rows, y] -= 1
      ds = ds / len(y)
      da = np.where(a > 0, ds @ params["W2"].T, 0)
      grads = dict(W1=x.T @ da, b1=da.sum(axis=0), W2=a.T @ ds, b2=ds.sum(axis=0))
      for key in ["W1", "W2"]:
          loss += 0.5 * reg * np.sum(params[key] ** 2)
          grads[key] += reg * params[key]
      return loss, grads


  class Optimiser:
      def __init__(self, params, lr):
          self.params, self.lr = params, lr

      def step(self, grads):
          for name, g in grads.items():
              self.params[name] -= self.lr * g


  def train(params, x, y, reg, rate, steps):
      opt = Optimiser(params, rate)
      curve = []
      for _ in range(steps):
          L, grads = loss_and_grads(params, x, y, reg)
          curve.append(float(L))
          opt.step(grads)
      return params, curve
wrong:
- about: Divides the step by the batch size a second time.
  slips:
  - replace: Optimiser(params, rate)
    with: Optimiser(params, rate / len(x))
    at:
    - opt = Optimiser(params, rate / len(x))
    kinds:
    - wrong-scale
- about: Penalises the biases too, and takes one step too few.
  slips:
  - replace: 'for key in ["W1", "W2"]:'
    with: 'for key in params:'
    at:
    - 'for key in params:'
    kinds:
    - wrong-forward
    - wrong-index
    - other
  - replace: range(steps)
    with: range(1, steps)
    at:
    - 'for _ in range(1, steps):'
    kinds:
    - wrong-index
