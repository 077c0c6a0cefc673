title: Max pooling
kind: backward
solution: ../../reference/windows.py
forward: max_pool
answer: max_pool_backward
points: {separate-windows: 3, overlapping-windows: 2, ties: 1}
hints:
  - Keep the loops of the forward pass. In each window, which pixel could move the output?
  - Every image and every channel has its own winner in each window. Mark it, and hand it that output's gradient.
  - One pixel can win several windows, and one window can have several winners. Try your code on each of the two.
mistakes:
  - id: overwritten-gradient
    replace: "dx[seen] +="
    with: "dx[seen] ="
    says: Where windows overlap, a later one wipes out what an earlier one gave.
    try: Run the prompt's example, and print dx after each window.
  - id: wrong-local-derivative
    replace: "share * dout"
    with: "1 / size**2 * dout"
    says: You share the gradient over the whole window, as for a mean.
    try: Nudge a pixel that is not the largest in its window. Does the output move?
  - id: wrong-local-derivative
    replace: "share * dout"
    with: "share * x[seen] * dout"
    says: You multiply the gradient by the winner's value.
    try: Raise the winner by 0.001. Does the size of the winner change how far the output moves?
  - id: upstream-ignored
    replace: "share * dout[:, :, i, j, None, None]"
    with: "share"
    try: You have found the winners, whose slope is 1. What does the chain rule multiply that by?
  - id: wrong-axis
    edits:
      - {replace: "max(axis=(2, 3), keepdims=True)", with: "max()"}
      - {replace: "winners.sum(axis=(2, 3), keepdims=True)", with: "winners.sum()"}
    says: You pick one winner for all the images and channels together.
    try: With 2 images of 3 channels, how many outputs does one position have, and so how many winners?
  - id: wrong-scale
    replace: "winners / winners.sum(axis=(2, 3), keepdims=True)"
    with: "winners"
    says: In a tie, each of your winners gets the whole gradient.
    try: Raise all four pixels of a window of zeros by 0.001. How far does its max move, and what does your dx predict?
also_right:
  - file: loops.py
  - edits:
      - {replace: "np.zeros_like(x)", with: "np.zeros(x.shape, np.float32)"}
      - replace: "winners / winners.sum(axis=(2, 3), keepdims=True)"
        with: "winners & (winners.reshape(*x.shape[:2], -1).cumsum(-1).reshape(winners.shape) == 1)"
