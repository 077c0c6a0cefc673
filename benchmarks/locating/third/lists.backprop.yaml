right: |
  import numpy as np

  from steps import layer_back, squared_error_grad


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  class Network:
      def __init__(self, sizes):
          self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
          self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

      def feedforward(self, a):
          for w, b in zip(self.weights, self.biases, strict=True):
              a = sigmoid(w @ a + b)
          return a

      def trace(self, x):
          records = []
          for w, b in zip(self.weights, self.biases):
              out = sigmoid(w @ x + b)
              records.append((x, w, out))
              x = out
          return records, x

      def backprop(self, x, y):
          records, prediction = self.trace(x)
          grad = squared_error_grad(prediction, y)
          db_list, dw_list = [], []
          while records:
              below, w, out = records.pop()
              grad, dw, db = layer_back(grad, below, w, out)
              db_list.append(db)
              dw_list.append(dw)
          return db_list[::-1], dw_list[::-1]
others:
  steps.py: |
    import numpy as np


    def squared_error_grad(prediction, target):
        return prediction - target


    def layer_back(grad, below, w, out):
        slope = out * (1 - out)
        delta = np.multiply(grad, slope)
        d_weight = delta @ below.T
        d_bias = delta.copy()
        return w.T @ delta, d_weight, d_bias
wrong:
- about: Moves x on before recording it.
  slips:
  - replace: |2
                  records.append((x, w, out))
                  x = out
    with: |2
                  x = out
                  records.append((x, w, out))
    at:
    - x = out
    - records.append((x, w, out))
    kinds:
    - wrong-variable
- about: Applies the sigmoid again to the saved output.
  slips:
  - replace: slope = out * (1 - out)
    with: slope = np.exp(-out) / (1 + np.exp(-out)) ** 2
    at:
    - slope = np.exp(-out) / (1 + np.exp(-out)) ** 2
    kinds:
    - wrong-local-derivative
    - wrong-variable
- about: Leaves the incoming gradient out of the weight gradient.
  slips:
  - replace: delta @ below.T
    with: slope @ below.T
    at:
    - d_weight = slope @ below.T
    kinds:
    - upstream-ignored
    - wrong-variable
- about: Takes target minus prediction, and takes the bias gradient from before the sigmoid step.
  slips:
  - replace: prediction - target
    with: target - prediction
    at:
    - return target - prediction
    kinds:
    - wrong-sign
  - replace: d_bias = delta.copy()
    with: d_bias = grad.copy()
    at:
    - d_bias = grad.copy()
    kinds:
    - wrong-variable
    - activation-skipped
