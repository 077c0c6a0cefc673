title: Batch normalisation
kind: pair
solution: ../../reference/normalization.py
answer: [batchnorm_forward, batchnorm_backward]
inputs: {x: [N, D], gamma: [D], beta: [D], eps: {one_of: [0.25, 0.5]}}  # a large eps, so that a misplaced one cannot hide
points: {out: 1, dx: 4, dgamma: 2, dbeta: 1}
hints:
  - Start with beta and gamma. Each is used once in every row.
  - Nudging one element of x also moves its column's mean and variance, and so every output in that column.
  - Adding a constant to a whole column of x changes nothing. So what must each column of dx add up to?
  - For the variance's path, find how the loss changes with the variance, summed over the rows. Then multiply by how the variance changes with one x.
  - With eps = 0, stretching a column about its mean changes nothing either. So what must each column of dx * (x - mean) add up to?
mistakes:
  - id: missing-term
    replace: "dxhat - through_mean - through_variance"
    with: "dxhat"
    says: Your dx treats the mean and the variance as constants.
    try: Draw the graph from x to the output. Three paths leave x; count the ones that your code follows back.
  - id: missing-term
    replace: "dxhat - through_mean - through_variance"
    with: "dxhat - through_mean"
    says: Your dx follows the path through the mean, but not the one through the variance.
    try: Stretch a column of x about its mean. How much should the output move, and what does your dx predict?
  - id: missing-term
    replace: "dxhat - through_mean - through_variance"
    with: "dxhat - through_variance"
    says: Your dx follows the path through the variance, but not the one through the mean.
    try: Shift a whole column of x. How much should the output move, and what does your dx predict?
  - id: wrong-local-derivative
    replace: "dxhat = dout * gamma"
    with: "dxhat = dout"
    says: Your dx would be right if gamma were all ones.
    try: Double gamma. What happens to the effect of x on the output?
  - id: wrong-local-derivative
    edits:
      - {replace: "(xhat, std, gamma)", with: "(xhat, std, gamma, x)"}
      - {replace: "xhat, std, gamma = cache", with: "xhat, std, gamma, x = cache"}
      - {replace: "(dout * xhat).sum(axis=0)", with: "(dout * x).sum(axis=0)"}
    says: Your dgamma uses x as it was before normalising.
    try: Which array does gamma multiply in the forward pass?
  - id: wrong-scale
    replace: "through_variance = xhat *"
    with: "through_variance = 0.5 * xhat *"
    says: The path through the variance is half of what it should be.
    try: Differentiate the square inside the variance, and the square root outside it. Each brings a factor.
  - id: wrong-scale
    edits:
      - {replace: "dxhat.mean(axis=0)", with: "dxhat.sum(axis=0)"}
      - {replace: "(dxhat * xhat).mean(axis=0)", with: "(dxhat * xhat).sum(axis=0)"}
    says: The paths through the mean and the variance are N times too strong.
    try: How far does a column's mean move when one of its elements moves by 1?
  - id: wrong-sign
    replace: "- through_variance"
    with: "+ through_variance"
    says: The path through the variance has the wrong sign.
    try: If the variance grows and nothing else changes, do the normalised values grow or shrink?
  - id: wrong-sign
    replace: "- through_mean"
    with: "+ through_mean"
    says: The path through the mean has the wrong sign.
    try: If the mean grows and nothing else changes, do the normalised values rise or fall?
  - id: wrong-forward
    replace: "np.sqrt(x.var(axis=0) + eps)"
    with: "np.sqrt(x.var(axis=0)) + eps"
    says: Your eps is outside the square root.
    try: Work out the denominator for a column with a variance of 4 and eps = 5, by the prompt's formula and by yours.
  - id: wrong-forward
    replace: "x.var(axis=0)"
    with: "x.var(axis=0, ddof=1)"
    says: Your variance divides by N − 1 where the prompt divides by N.
    try: By the prompt's formula, the column (1, 3) has a variance of 1. Print yours.
  - id: missing-term
    replace: "dxhat - through_mean - through_variance"
    with: "-through_variance"
    says: Your dx holds the path through the variance, and not the direct one.
    try: The centred input is used twice. Print its gradient after each of the two contributions.
also_right:
  - file: step_by_step.py
  - replace: "(dxhat - through_mean - through_variance) / std"
    with: "gamma / std * (dout - (dbeta + xhat * dgamma) / len(dout))"
  - {replace: "x.var(axis=0)", with: "(x**2).mean(axis=0) - x.mean(axis=0) ** 2"}
