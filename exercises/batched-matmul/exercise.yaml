title: A batch of matrix products
kind: backward
solution: ../../reference/broadcasting.py
forward: matmul
answer: matmul_backward
exact_shapes: true
points: {same-batch: 3, shared-matrix: 2, broadcast: 2}
hints:
  - For one pair of matrices, this is the linear layer again. What changes when there is a stack of pairs?
  - Print the shape of `.T` for an array with three axes. You want only the last two to change places.
  - First find the gradients as if both arrays had been copied out to the full batch. Then undo that broadcast.
mistakes:
  - id: misplaced-transpose
    edits:
      - {replace: "b.swapaxes(-1, -2)", with: "b.T"}
      - {replace: "a.swapaxes(-1, -2)", with: "a.T"}
    says: Your transpose reverses all the axes, so it mixes up the matrices of the batch.
    try: For an array of shape (2, 3, 4), write down the shape that you want, and print the one that you get.
  - id: misplaced-transpose
    replace: "b.swapaxes(-1, -2)"
    with: "b"
    says: The signal goes back through b the way that it came forwards.
    try: Label the last two axes of each factor with N, K and M. Which label must the product sum over?
  - id: misplaced-transpose
    replace: "a.swapaxes(-1, -2) @ dout"
    with: "dout.swapaxes(-1, -2) @ a"
    says: Each matrix of your db is the transpose of the right one.
    try: The rows of db count K and its columns M. Which factor of a product gives the result its rows?
  - id: wrong-axis
    replace: "unbroadcast(da, a.shape), unbroadcast(db, b.shape)"
    with: "da, db"
    says: A matrix that the whole batch shares gets a separate gradient for each use.
    try: Compare the shape of each gradient with that of its input. What should become of the extra copies?
  - id: wrong-scale
    edits:
      - {replace: "dout.sum(", with: "dout.mean("}
      - {replace: "dx.sum(", with: "dx.mean("}
    says: You take the mean of a shared matrix's gradients over the batch.
    try: Does the forward pass divide by the size of the batch anywhere?
  - id: wrong-axis
    replace: "dx.sum(axis=stretched, keepdims=True)"
    with: "dx"
    says: You sum over the batch axes that an input lacks, but not over those where it has a length of 1.
    try: An array of shape (1, K, M) meets a batch of three. How often is its one matrix used?
also_right:
  - file: loops.py
  - edits:
      - {replace: "dout @ b.swapaxes(-1, -2)", with: "np.einsum('...nm,...km->...nk', dout, b)"}
      - {replace: "a.swapaxes(-1, -2) @ dout", with: "(a[..., None] * dout[..., None, :]).sum(-3).astype(np.float32)"}
