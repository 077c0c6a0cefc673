title: Attention
kind: backward
solution: ../../reference/sequences.py
forward: attention
answer: attention_backward
points: {dV: 2, dQ: 3, dK: 3, mask: 2}
hints:
  - There are four steps to undo. They are a matrix product, a softmax along each row, a division and another product.
  - Within a row, the slope of weight j with respect to score k is A[j] × (1 − A[k]) if j is k, and −A[j] × A[k] otherwise.
  - Adding a constant to a row of scores changes nothing, so each row of their gradient must add up to 0. Check that before going on.
mistakes:
  - id: missing-term
    replace: "A * (dA - (dA * A).sum(axis=1, keepdims=True))"
    with: "A * (1 - A) * dA"
    says: You treat the softmax as if each weight depended on its own score alone.
    try: Raise one score. Its own weight grows, and the row still adds up to 1. Where does your code account for the others?
  - id: activation-skipped
    replace: "A * (dA - (dA * A).sum(axis=1, keepdims=True))"
    with: "dA"
    says: Your numbers are right for a layer with no softmax on the way back.
    try: The gradient of the weights is not yet the gradient of the scores. Which step lies between them?
  - id: wrong-axis
    replace: "(dA * A).sum(axis=1, keepdims=True)"
    with: "(dA * A).sum(axis=0, keepdims=True)"
    says: Your softmax goes back along the columns, and it went forwards along the rows.
    try: Which weights add up to 1, those of one query or those of one key?
  - id: wrong-scale
    replace: "dscores / np.sqrt(K.shape[1])"
    with: "dscores"
    says: The division of the scores is missing on the way back.
    try: List the steps from Q to the scores. Each has a slope, even one that only divides by a constant.
  - id: wrong-scale
    replace: "np.sqrt(K.shape[1])"
    with: "np.sqrt(V.shape[1])"
    says: You divide by the root of E, the length of a value.
    try: How many products are added up to make one score?
  - id: misplaced-transpose
    replace: "dproducts.T @ Q"
    with: "dproducts @ Q"
    says: Your dK sums over the keys, where it should sum over the queries.
    try: Take 2 queries and 3 keys, and label the axes of each factor with T, S and D.
  - id: misplaced-transpose
    replace: "A.T @ dout"
    with: "A @ dout"
    says: The signal goes back through the weights the way that it came forwards.
    try: One value is read by every query. Do the weights that it got lie in a row of A, or in a column?
  - id: wrong-local-derivative
    replace: "A = attention_weights(Q, K, mask)"
    with: "A = attention_weights(Q, K, np.ones_like(mask))"
    says: Your gradients are those of attention with no mask.
    try: Take a key that no query may see. What must its gradient be, and that of its value?
also_right:
  - file: jacobians.py
  - edits:
      - {replace: "np.where(mask, Q @ K.T / np.sqrt(Q.shape[1]), -np.inf)", with: "Q @ K.T * Q.shape[1] ** -0.5 - 1e9 * ~mask"}
      - {replace: "(dA * A).sum(axis=1, keepdims=True)", with: "np.einsum('te,te->t', dout, A @ V)[:, None]"}
  - edits:
      - {replace: "A = attention_weights(Q, K, mask)", with: "dout, Q, K, V = (a.astype(np.float32) for a in (dout, Q, K, V))\n    A = attention_weights(Q, K, mask)"}
      - {replace: "np.sqrt(Q.shape[1])", with: "Q.shape[1] ** 0.5"}
      - {replace: "np.sqrt(K.shape[1])", with: "K.shape[1] ** 0.5"}
equivalent:
  - replace: "scores - scores.max("
    with: "scores + scores.max("
    because: Any shift of a row gives the same softmax. This line is given in the starter, and overflow is not asked about.
  - replace: "scores - scores.max(axis=1, keepdims=True)"
    with: "scores"
    because: So does no shift at all.
