title: A two-layer network
kind: backward
solution: ../../reference/two_layer.py
forward: forward
answer: loss_and_grads
points: {loss: 1, W2: 2, b2: 2, W1: 3, b1: 2}
path: [[loss], [W2, b2], [W1, b1]]
hints:
  - Go back one step of the forward pass at a time, and give each gradient the shape of the array that it belongs to.
  - Start with the gradient of the scores. The loss is a mean, and each row's true class is special.
  - Set reg to 0 and use one row. Once that is right, bring back the batch, and then the regulariser.
mistakes:
  - id: activation-skipped
    replace: "dh * (h > 0)"
    with: "dh"
    says: Your numbers are right for a network with no ReLU on the way back.
    try: Take a hidden unit whose input is negative. If its weights move a little, does the loss move?
  - id: missing-term
    edits:
      - {replace: ' + reg * params["W2"]', with: ""}
      - {replace: ' + reg * params["W1"]', with: ""}
    try: The weights appear in the loss in two places. Find both.
  - id: wrong-scale
    replace: "(probs - np.eye(C)[y]) / N"
    with: "probs - np.eye(C)[y]"
    try: The loss is a mean over the rows. Count how often your backward pass accounts for that.
  - id: wrong-sign
    replace: "probs - np.eye(C)[y]"
    with: "np.eye(C)[y] - probs"
    try: Raise the score of the true class. Does the loss rise or fall?
  - id: missing-term
    replace: "(probs - np.eye(C)[y]) / N"
    with: "probs / N"
    says: Your gradient of the scores is the same whatever the labels are.
    try: The true class's score appears twice in its row's loss, once inside the softmax's sum and once outside it.
  - id: missing-term
    replace: "(probs - np.eye(C)[y]) / N"
    with: "(probs - 1) * np.eye(C)[y] / N"
    says: In your gradient of the scores, only the true class gets anything.
    try: Raise the score of a wrong class. Does the loss move?
  - id: misplaced-transpose
    replace: 'dscores @ params["W2"].T'
    with: 'dscores @ params["W2"]'
    says: The signal goes back through W2 the way that it came forwards.
    try: Going forwards, W2 takes H numbers to C. Which way must it take them now?
  - id: misplaced-transpose
    replace: "h.T @ dscores"
    with: "dscores.T @ h"
    try: The rows of W2 count hidden units, and its columns classes. What do the rows of your gradient count?
  - id: misplaced-transpose
    replace: "x.T @ dz"
    with: "dz.T @ x"
    try: Sketch a first layer with 2 inputs and 3 hidden units, and label the axes of W1 and of each factor.
  - id: wrong-axis
    replace: "dz.sum(axis=0)"
    with: "dz.sum(axis=1)"
    try: There is one bias for each hidden unit, and every row uses it. Which axis must be left standing?
  - id: wrong-local-derivative
    replace: "dh * (h > 0)"
    with: "dh * (dh > 0)"
    says: Your ReLU lets a gradient through when the gradient is positive.
    try: Whether a unit was on is a fact about the forward pass. Check which array your mask reads.
  - id: wrong-local-derivative
    replace: "dh * (h > 0)"
    with: "dh * h"
    says: Your ReLU multiplies the gradient by its output, not by its slope.
    try: Sketch the ReLU, and read off its slope on each side.
  - id: wrong-local-derivative
    replace: "dh * (h > 0)"
    with: "dh * (h <= 0)"
    says: Your ReLU lets the gradient through the units that were off.
    try: Print your mask beside the hidden layer. Is it true where a unit could move the loss, or where it could not?
  - id: wrong-local-derivative
    replace: "h.T @ dscores"
    with: '(x @ params["W1"] + params["b1"]).T @ dscores'
    says: Your gradient uses the hidden layer as it was before the ReLU.
    try: Which array does W2 multiply in the forward pass?
  - id: wrong-forward
    replace: "penalty = 0.5 * reg"
    with: "penalty = reg"
    says: Your penalty on the weights is twice the one in the prompt.
    try: With a single weight of 2 and reg = 1, work out the penalty by the prompt's formula and by yours.
  - id: wrong-local-derivative
    replace: "dh * (h > 0)"
    with: 'dh * (x @ params["W1"] > 0)'
    says: Your mask is taken before the bias is added.
    try: A unit's weighted sum is -1 and its bias is 3. Was it on? What does your mask say?
  - id: wrong-local-derivative
    replace: "dh * (h > 0)"
    with: "np.maximum(dh, 0) * (h > 0)"
    says: You apply the ReLU to the gradient as well as masking it.
    try: May the gradient of a unit that was on be negative? Find what your code does to one.
  - id: wrong-local-derivative
    replace: "dh * (h > 0)"
    with: "dh * (1 - h**2)"
    says: Your hidden layer goes back through a tanh, though it came forwards through a ReLU.
    try: Name the activation in the forward pass, and write down its slope.
  - id: upstream-ignored
    replace: "dh * (h > 0)"
    with: "1.0 * (h > 0)"
    says: Your gradient of the hidden layer is the ReLU's slope alone.
    try: Set W2 to zero. Can W1 still affect the scores? What does your code say?
  - id: overwritten-gradient
    edits:
      - {replace: "h.T @ dscores", with: "np.outer(h[-1], dscores[-1])"}
      - {replace: "dscores.sum(axis=0)", with: "dscores[-1]"}
      - {replace: "x.T @ dz", with: "np.outer(x[-1], dz[-1])"}
      - {replace: "dz.sum(axis=0)", with: "dz[-1]"}
    says: Your gradient is the share of the last row of the batch.
    try: Print the gradient after each row of the batch, and watch what becomes of the rows before.
also_right:
  - file: loops.py
  - {replace: "dz.sum(axis=0)", with: "dz.sum(axis=0, keepdims=True)"}
  - {replace: "scores - scores.max(axis=1, keepdims=True)", with: "scores"}
  - {replace: "np.log(np.exp(shifted).sum(axis=1, keepdims=True))", with: "np.log(np.exp(shifted).sum(axis=1, keepdims=True) + 1e-9)"}
equivalent:
  - replace: "scores - scores.max("
    with: "scores + scores.max("
    because: Any shift of a row gives the same softmax. Overflow is marked in softmax-cross-entropy, and not again here.
  - replace: "scores - scores.max(axis=1, keepdims=True)"
    with: "scores"
    because: So does no shift at all.
