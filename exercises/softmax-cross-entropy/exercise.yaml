title: Softmax and cross-entropy
kind: backward
solution: ../../reference/losses.py
forward: softmax_cross_entropy
answer: softmax_cross_entropy
points: {loss: 1, dscores: 3, large-scores: 2, tiny-probabilities: 1}
hints:
  - Write one row's loss as the log of a sum, less the true class's score. Then differentiate each of the two terms.
  - Adding one number to all the scores of a row changes nothing. Which number would keep every exp at 1 or below?
  - A probability can round to 0 while its log is an ordinary number such as −800. Can you get the log without the probability?
mistakes:
  - id: wrong-scale
    replace: "dscores / len(y)"
    with: "dscores"
    try: The loss is a mean over the rows. How much of it is one row's?
  - id: wrong-scale
    replace: "dscores / len(y)"
    with: "dscores / scores.size"
    try: How many numbers go into the mean, one for each score or one for each row?
  - id: missing-term
    replace: "dscores[rows, y] -= 1"
    with: "pass"
    says: Your gradient is the same whatever the labels are.
    try: The true class's score appears twice in its row's loss. Find both places.
  - id: wrong-local-derivative
    replace: "dscores[rows, y] -= 1"
    with: "dscores[:, y] -= 1"
    says: Each row is treated as if every label in the batch were its own.
    try: Print the elements that your index picks out. There should be exactly one in each row.
  - id: wrong-sign
    replace: "dscores / len(y)"
    with: "-dscores / len(y)"
    try: Raise the score of the true class. Does the loss rise or fall?
  - id: wrong-forward
    replace: "scores - scores.max(axis=1, keepdims=True)"
    with: "scores"
    says: Your exp overflows on large scores, or rounds to 0 on very negative ones.
    try: Compare the softmax of [0, 1] with that of [1000, 1001] on paper. How can you turn the second into the first?
  - id: wrong-forward
    replace: "scores.max(axis=1, keepdims=True)"
    with: "scores.max()"
    says: You shift all the rows by one number, so a row far below the others rounds to all zeros.
    try: Follow the rows [1000, 1001] and [0, 1] through your code together, and print the sum of each row's exps.
  - id: wrong-forward
    replace: "-log_probs[rows, y].mean()"
    with: "-np.log(np.exp(log_probs)[rows, y]).mean()"
    says: You take the log of a probability that has already rounded to 0.
    try: Write the log of a quotient as a difference, and see which exp it cancels.
  - id: wrong-forward
    replace: "-log_probs[rows, y].mean()"
    with: "-np.log(np.exp(log_probs)[rows, y] + 1e-12).mean()"
    says: A small number added inside the log keeps your loss finite, but caps it.
    try: For the scores [0, 800] and true class 0, the loss is 800. Find a way to it that never forms the probability.
also_right:
  - file: loops.py
  - edits:
      - {replace: "shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))", with: "scores - np.logaddexp.reduce(scores, axis=1)[:, None]"}
      - {replace: "dscores[rows, y] -= 1", with: "dscores = dscores - np.eye(scores.shape[1])[y]"}
  - {replace: "rows = np.arange(len(y))", with: "rows, scores = np.arange(len(y)), scores.astype(np.float32)"}
  - {replace: "np.exp(shifted).sum(axis=1, keepdims=True)", with: "np.exp(shifted).sum(axis=1, keepdims=True) + 1e-8"}
