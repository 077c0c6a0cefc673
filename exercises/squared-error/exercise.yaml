title: The squared error
kind: pair
solution: ../../reference/losses.py
answer: [squared_error, squared_error_backward]
inputs: {pred: [N, D], target: [N, D]}
modes:
  vectors: {inputs: {pred: [N], target: [N]}}
  three-axes: {inputs: {pred: [N, T, D], target: [N, T, D]}}
points: {loss: 1, dpred: 3, dtarget: 1}
hints:
  - The loss is three steps, a difference, a square and a mean. Go back through them in the opposite order.
  - Write the loss out for two elements, and differentiate it with respect to the first prediction.
  - Your gradient should hold dout, a factor from the square, and a factor from the mean. How many elements does the mean count?
mistakes:
  - id: wrong-scale
    replace: "dout * 2 *"
    with: "dout *"
    says: Your gradient is that of half the squared error.
    try: Some books put a half in front of this loss so that a factor cancels. Does the prompt?
  - id: wrong-scale
    replace: "pred.size"
    with: "len(pred)"
    says: You divide by the number of rows, and the mean is over every element.
    try: For predictions of shape (2, 3), count the squares that go into the mean.
  - id: wrong-scale
    replace: " / pred.size"
    with: ""
    says: Your gradient is that of the sum of the squares.
    try: Write every prediction and target down twice. The loss stays the same, so what must become of each one's gradient?
  - id: wrong-sign
    replace: "2 * (pred - target)"
    with: "2 * (target - pred)"
    try: A prediction is already too high. If it rises further, does the loss rise or fall?
  - id: wrong-sign
    replace: "dpred, -dpred"
    with: "dpred, dpred"
    try: Raise a prediction and its target by the same amount. What happens to the loss, and what do your gradients predict?
  - id: upstream-ignored
    replace: "dout * 2 *"
    with: "2 *"
    try: Suppose that the total loss is 3 times this one. Which argument tells your function so?
  - id: wrong-forward
    replace: "np.mean((pred - target) ** 2)"
    with: "np.sum((pred - target) ** 2) / len(pred)"
    says: Your loss is a mean over the rows, but a sum along them.
    try: Let every error in an array of shape (2, 3) be 1. What should the loss be, and what is yours?
also_right:
  - file: loops.py
  - edits:
      - {replace: "float(np.mean((pred - target) ** 2))", with: "np.linalg.norm(np.ravel(target - pred)) ** 2 / target.size"}
      - {replace: "dpred = dout * 2 * (pred - target) / pred.size", with: "pred -= target\n    pred *= 2 * dout / pred.size\n    dpred = pred.astype(np.float32)"}
