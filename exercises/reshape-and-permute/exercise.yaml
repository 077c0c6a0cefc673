title: Reshape and permute
kind: backward
solution: ../../reference/rearranging.py
answer: [reshape_backward, permute_backward, split_heads_backward]
exact_shapes: true
points: {reshape: 1, permute: 3, split-heads: 2}
hints:
  - No arithmetic is needed. Each gradient must go back to the place that its number came from.
  - Put np.arange through the forward function, and the result through your backward one. You should get it back unchanged.
  - With axes = (1, 2, 0), axis 0 of x ends up in position 2. Work out where the other two end up.
mistakes:
  - id: wrong-shape
    replace: "dout.reshape(x.shape)"
    with: "dout.reshape(shape)"
    says: Your dx still has the shape of the output.
    try: Two shapes are at hand, the one before the reshape and the one after. Which does dx belong to?
  - id: upstream-ignored
    replace: "dout.reshape(x.shape)"
    with: "np.ones_like(x)"
    try: Every slope here is 1, but that is only one factor of the chain rule. Where is the other?
  - id: misplaced-transpose
    replace: "np.argsort(axes)"
    with: "axes"
    says: You apply the same permutation again. That undoes a swap of two axes, but not a cycle of three.
    try: Apply (1, 2, 0) twice to the shape (2, 3, 4). Are you back at the start?
  - id: misplaced-transpose
    replace: "np.argsort(axes)"
    with: "axes[::-1]"
    says: You read the permutation backwards, which is not the same as undoing it.
    try: The permutation (0, 1, 2) changes nothing. What does your backward pass do for it?
  - id: misplaced-transpose
    replace: "dout.transpose(np.argsort(axes))"
    with: "dout.reshape(x.shape)"
    says: You reshape where the forward pass permuted. The shape comes out right, and the order does not.
    try: For a = np.arange(6).reshape(2, 3), print a.T and a.reshape(3, 2), and find the 1 in each.
  - id: misplaced-transpose
    replace: "by_row = dout.swapaxes(0, 1)"
    with: "by_row = dout"
    says: You undo the reshape, but not the swap of the axes.
    try: The forward pass has two steps. Undo both, the last one first.
also_right:
  - file: positions.py
  - edits:
      - {replace: "dout.reshape(x.shape)", with: "np.reshape(dout.ravel(), np.shape(x))"}
      - {replace: "dout.transpose(np.argsort(axes))", with: "np.moveaxis(dout, range(x.ndim), axes)"}
      - {replace: "by_row.reshape(x.shape)", with: "np.concatenate(list(dout), axis=1)"}
