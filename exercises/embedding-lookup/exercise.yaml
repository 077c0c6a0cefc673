title: An embedding lookup
kind: backward
solution: ../../reference/rearranging.py
forward: embedding
answer: embedding_backward
exact_shapes: true
points: {distinct: 2, repeated: 3}
hints:
  - Each row of dout belongs to the row of the table that was looked up there. What does a row get if nobody looked it up?
  - Start with a plain loop over the positions of `indices`, and make it faster only once it is right.
  - Run `a = np.zeros(2); a[[0, 0]] += 1`, and print a. Is that what you expected?
mistakes:
  - id: overwritten-gradient
    replace: "np.add.at(dtable, indices, dout)"
    with: "dtable[indices] += dout"
    says: A row that is looked up several times keeps only the gradient of its last use.
    try: With an array of indices, even += reads each row once and writes it once. Try it on the indices [0, 0].
  - id: wrong-scale
    replace: "return dtable"
    with: "return dtable / np.bincount(indices.ravel(), minlength=len(table)).clip(1)[:, None]"
    says: A row that is looked up several times gets the mean of its gradients.
    try: A word appears twice in a sentence. If its row moves, how many of the outputs move, and by how much?
  - id: upstream-ignored
    replace: "indices, dout)"
    with: "indices, 1.0)"
    says: Your result counts how often each row was looked up.
    try: A lookup has a slope of 1. What does the chain rule multiply that by?
  - id: wrong-variable
    replace: "np.zeros_like(table)"
    with: "table.copy()"
    says: Your result is the gradient plus the table itself.
    try: Look at a row that is never looked up. Can it move the loss?
also_right:
  - replace: "np.add.at(dtable, indices, dout)"
    with: "for position in np.ndindex(indices.shape):\n        dtable[indices[position]] += dout[position]"
  - replace: "np.add.at(dtable, indices, dout)"
    with: "dtable = np.eye(len(table))[indices.ravel()].T @ dout.reshape(-1, table.shape[1])"
  - replace: "np.add.at(dtable, indices, dout)"
    with: "dtable = np.array([dout[indices == row].sum(0) for row in range(len(table))], np.float32)"
