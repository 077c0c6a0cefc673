title: Sum, mean and max
kind: backward
solution: ../../reference/reductions.py
answer: [sum_backward, mean_backward, max_backward]
exact_shapes: true
points: {sum: 2, mean: 2, max: 2, ties: 1}
hints:
  - Each element of x went into exactly one output. Which one, and with what slope?
  - dout lacks the axis that was reduced. Put it back with a length of 1, and broadcasting will line the two up.
  - For max, make an array of the shape of x that marks the winners. What must the marks of one group add up to?
mistakes:
  - id: wrong-axis
    replace: "reduced = np.expand_dims(reduced, axis)"
    with: "pass"
    says: Your dout is always spread along the first axis, whichever one was reduced.
    try: Broadcasting lines shapes up on the right. For a square x and axis=1, which way does it lay dout?
  - id: upstream-ignored
    replace: "return spread(dout, x, axis)  #"
    with: "return np.ones_like(x)  #"
    try: Each element moves its sum at a rate of 1. How fast does that sum move the loss?
  - id: wrong-scale
    replace: "x.size if axis is None else x.shape[axis]"
    with: "x.size"
    says: You divide by the number of elements in all of x.
    try: Take the mean of each row of a 2 × 3 array. How many numbers go into one mean?
  - id: wrong-scale
    replace: "x.size if axis is None else x.shape[axis]"
    with: "x.shape[axis] if axis else x.size"
    says: You treat axis=0 as if it were axis=None.
    try: Python takes both 0 and None for false. Look at how you tell them apart.
  - id: wrong-scale
    replace: " / count"
    with: ""
    says: Your gradient of the mean is that of the sum.
    try: Raise one of four numbers by 1. How far does their mean move?
  - id: wrong-axis
    edits:
      - {replace: "x.max(axis=axis, keepdims=True)", with: "x.max()"}
      - {replace: "winners.sum(axis=axis, keepdims=True)", with: "winners.sum()"}
    says: Only the largest element of the whole array gets a gradient.
    try: Take the max of each row of a matrix. How many winners are there?
  - id: wrong-local-derivative
    replace: "return share * spread"
    with: "return spread"
    says: Every element gets the gradient of the max, whether it won or not.
    try: Nudge an element that is not the largest. Does the max move?
  - id: wrong-scale
    replace: "winners / winners.sum(axis=axis, keepdims=True)"
    with: "winners"
    says: In a tie, each of your winners gets the whole gradient.
    try: Raise both elements of [5, 5] by 0.001. How far does the max move, and what does your dx predict?
also_right:
  - file: loops.py
  - edits:
      - {replace: "np.broadcast_to(reduced, x.shape).copy()", with: "reduced * np.ones_like(x)"}
      - {replace: "x.size if axis is None else x.shape[axis]", with: "x.size // dout.size"}
      - {replace: "winners.sum(axis=axis, keepdims=True)", with: "(winners.sum(axis=axis, keepdims=True) + 1e-12)"}
