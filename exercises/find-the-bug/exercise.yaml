title: Find the bug
kind: backward
solution: ../../reference/residual.py
answer: loss_and_grads
points: {loss: 0, W3: 1, b3: 1, W2: 1, b2: 1, W1: 2, b1: 2}
path: [[loss], [W3, b3], [W2, b2], [W1, b1]]
hints:
  - Do not start by reading. Check each gradient numerically, and find the wrong one that is nearest to the loss.
  - A fault spoils every gradient behind it and none in front of it. So it lies between the last right one and the first wrong one.
  - At each activation, ask whether the slope is taken from its input or its output. For each array, count its uses going forwards.
mistakes:
  - id: wrong-local-derivative
    replace: "dp * p * (1 - p)"
    with: "dp * sigmoid(p) * (1 - sigmoid(p))"
    says: The signal is already wrong when it reaches the last layer.
    try: Two steps lie between the loss and that layer. For an output of 0.99, work out the slope of each, and compare with the code.
  - id: overwritten-gradient
    replace: 'dz2 @ params["W2"].T + dg'
    with: 'dz2 @ params["W2"].T'
    says: The later layers are right, so something is lost on the way back to the first.
    try: Set W2 to zero. Can the first layer still move the loss? What does the code say?
  - id: missing-term
    replace: 'dz2 @ params["W2"].T + dg'
    with: "dg"
    says: The first layer now hears from the skip connection alone.
    try: Draw the graph, and count the arrows that leave h. Each brings something back.
  - id: activation-skipped
    replace: "dp * p * (1 - p)"
    with: "dp"
    says: Your numbers are right for a network with no sigmoid on the way back.
    try: The sigmoid's slope cancels against a cross-entropy loss. Which loss does this network have?
  - id: wrong-local-derivative
    replace: "1 - r**2"
    with: "1 - g**2"
    says: The slope of the second tanh is taken from the sum that follows it.
    try: Which array did that tanh itself put out?
  - id: wrong-forward
    edits:
      - {replace: "    g = h + r", with: "    g = r"}
      - {replace: 'dz2 @ params["W2"].T + dg', with: 'dz2 @ params["W2"].T'}
    says: The skip connection has gone from the forward pass.
    try: The forward pass was right as it stood. Put it back, and make the backward pass agree with it.
also_right:
  - edits:
      - {replace: "dp * p * (1 - p)", with: 'dp / (2 + 2 * np.cosh(g @ params["W3"] + params["b3"]))'}
      - {replace: 'dh = dz2 @ params["W2"].T + dg', with: "dh = dg\n    dh += np.einsum('nj,ij->ni', dz2, params['W2'])"}
  - file: row_by_row.py
