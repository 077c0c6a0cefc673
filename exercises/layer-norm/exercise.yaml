title: Layer normalisation
kind: pair
solution: ../../reference/normalization.py
answer: [layernorm_forward, layernorm_backward]
inputs: {x: [N, D], gamma: [D], beta: [D], eps: {one_of: [0.25, 0.5]}}  # a large eps, so that a misplaced one cannot hide
modes:
  sequences: {inputs: {x: [N, T, D]}}
points: {out: 1, dx: 4, dgamma: 2, dbeta: 1}
hints:
  - Two different sets of axes are at work. Along which are the mean and the variance taken, and along which are gamma and beta shared?
  - Find the gradient of the normalised values first. From there on, each row is one column of batch normalisation.
  - Adding a constant to a whole row of x changes nothing, so each row of dx must add up to 0. Try that with a gamma whose elements differ.
mistakes:
  - id: wrong-forward
    edits:
      - {replace: "x.var(axis=-1", with: "x.var(axis=0"}
      - {replace: "x.mean(axis=-1", with: "x.mean(axis=0"}
      - {replace: "dxhat.mean(axis=-1", with: "dxhat.mean(axis=0"}
      - {replace: "xhat).mean(axis=-1", with: "xhat).mean(axis=0"}
    says: You normalise over the batch, as batch normalisation does.
    try: Change one row of x. Which rows of the output should move, and which of yours do?
  - id: wrong-forward
    replace: "np.sqrt(x.var(axis=-1, keepdims=True) + eps)"
    with: "np.sqrt(x.var(axis=-1, keepdims=True)) + eps"
    says: Your eps is outside the square root.
    try: Work out the denominator for a row with a variance of 4 and eps = 5, by the prompt's formula and by yours.
  - id: wrong-axis
    edits:
      - {replace: "dxhat.mean(axis=-1", with: "dxhat.mean(axis=0"}
      - {replace: "xhat).mean(axis=-1", with: "xhat).mean(axis=0"}
    says: Your backward pass takes its means over the batch, and your forward pass along each row.
    try: Which elements of x share a mean and a variance? Only those can share in each other's gradients.
  - id: wrong-local-derivative
    edits:
      - {replace: "dxhat = dout * gamma", with: "dxhat = dout"}
      - {replace: "through_variance) / std", with: "through_variance) * gamma / std"}
    says: You multiply by gamma after taking the means, as one may in batch normalisation.
    try: A factor can be pulled out of a mean only if it is the same for every term. Is gamma the same along a row?
  - id: missing-term
    replace: "dxhat - through_mean - through_variance"
    with: "dxhat"
    says: Your dx treats the mean and the variance as constants.
    try: Add 1 to a whole row of x. How much should the output move, and what does your dx predict?
  - id: missing-term
    replace: "dxhat - through_mean - through_variance"
    with: "dxhat - through_mean"
    says: Your dx follows the path through the mean, but not the one through the variance.
    try: Stretch a row of x about its mean. How much should the output move, and what does your dx predict?
  - id: wrong-scale
    edits:
      - {replace: "dxhat.mean(axis=-1, keepdims=True)", with: "dxhat.sum(axis=-1, keepdims=True) / len(dout)"}
      - {replace: "xhat).mean(axis=-1, keepdims=True)", with: "xhat).sum(axis=-1, keepdims=True) / len(dout)"}
    says: The paths through the mean and the variance are divided by N, the size of the batch.
    try: How many numbers go into one mean in this layer?
  - id: wrong-axis
    replace: "tuple(range(dout.ndim - 1))"
    with: "0"
    says: You sum over the first axis only, which is enough when x has two axes.
    try: For x of shape (N, T, D), count how often each element of gamma is used.
also_right:
  - file: jacobians.py
  - edits:
      - {replace: "x.var(axis=-1, keepdims=True)", with: "(x**2).mean(-1)[..., None] - x.mean(-1)[..., None] ** 2"}
      - {replace: "dbeta = dout.sum(axis=batch)", with: "dbeta = dout.sum(axis=batch).astype(np.float32)"}
      - {replace: "dxhat = dout * gamma", with: "dout *= gamma\n    dxhat = dout"}
