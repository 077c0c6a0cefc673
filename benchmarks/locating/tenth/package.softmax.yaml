right: |
  import numpy as np


  def affine_forward(x, w, b):
      return np.dot(x, w) + b, (x, w)


  def affine_backward(dout, cache):
      return dout.dot(cache[1].T), cache[0].T.dot(dout), dout.sum(axis=0)


  def relu_forward(x):
      return np.clip(x, 0, None), x


  def relu_backward(dout, cache):
      return (cache > 0) * dout


  def softmax_loss(x, y):
      num_train = x.shape[0]
      shifted = x - np.max(x, axis=1).reshape(-1, 1)
      Z = np.sum(np.exp(shifted), axis=1)
      correct = shifted[range(num_train), y]
      loss = np.sum(np.log(Z) - correct) / num_train

      dx = np.exp(shifted) / Z.reshape(-1, 1)
      dx[range(num_train), y] -= 1
      dx /= num_train
      return loss, dx
wrong:
- about: Takes the true class's score from the unshifted array.
  slips:
  - replace: correct = shifted[
    with: correct = x[
    at:
    - correct = x[range(num_train), y]
    kinds:
    - wrong-variable
    - wrong-forward
- about: Forgets to divide the gradient by the batch size.
  slips:
  - replace: |2
          dx /= num_train
    with: ''
    at:
    - dx[range(num_train), y] -= 1
    - return loss, dx
    kinds:
    - wrong-scale
