right: |
  import numpy as np
  from utils import *

  # %%
  def dense(W, b, inputs):
      return W @ inputs + b

  # %%
  def forward_propagation(X, parameters):
      W1, b1, W2, b2 = (parameters[name] for name in ("W1", "b1", "W2", "b2"))
      A1 = np.tanh(dense(W1, b1, X))
      A2 = sigmoid(dense(W2, b2, A1))
      return A2, {"A1": A1, "A2": A2}

  # %%
  def tanh_slope(a):
      return 1 - a * a


  def dense_grads(delta, inputs, count):
      weight_grad = delta @ inputs.T / count
      bias_grad = delta.sum(axis=1, keepdims=True) / count
      return weight_grad, bias_grad

  # %%
  def backward_propagation(parameters, cache, X, Y):
      count = X.shape[1]
      out_error = cache["A2"] - Y
      dW2, db2 = dense_grads(out_error, cache["A1"], count)
      back = parameters["W2"].T @ out_error
      hidden_error = back * tanh_slope(cache["A1"])
      dW1, db1 = dense_grads(hidden_error, X, count)
      return {"dW1": dW1, "db1": db1, "dW2": dW2, "db2": db2}
wrong:
- about: Squares the whole of one minus a.
  slips:
  - replace: 1 - a * a
    with: (1 - a) ** 2
    at:
    - return (1 - a) ** 2
    kinds:
    - wrong-local-derivative
- about: Takes the slope at the output activation.
  slips:
  - replace: tanh_slope(cache["A1"])
    with: tanh_slope(cache["A2"])
    at:
    - hidden_error = back * tanh_slope(cache["A2"])
    kinds:
    - wrong-variable
- about: Uses the error from before the tanh for the first layer.
  slips:
  - replace: dense_grads(hidden_error,
    with: dense_grads(back,
    at:
    - dW1, db1 = dense_grads(back, X, count)
    kinds:
    - wrong-variable
    - activation-skipped
- about: Averages the bias gradient twice, and reverses the output error.
  slips:
  - replace: delta.sum(
    with: delta.mean(
    at:
    - bias_grad = delta.mean(axis=1, keepdims=True) / count
    kinds:
    - wrong-scale
  - replace: cache["A2"] - Y
    with: Y - cache["A2"]
    at:
    - out_error = Y - cache["A2"]
    kinds:
    - wrong-sign
