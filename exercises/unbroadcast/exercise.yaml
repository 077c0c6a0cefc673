title: Undo a broadcast
kind: backward
solution: ../../reference/broadcasting.py
answer: unbroadcast
exact_shapes: true
points: {new-axes: 2, stretched-axes: 2, both: 2}
hints:
  - Broadcasting uses one number in many places. What happens to the gradient of a value that is used many times?
  - Write the two shapes one above the other, lined up on the right. Which axes are new, and which grew from 1?
  - Deal with the new axes first, so that the two shapes have equally many axes. Then look at what `keepdims` does.
mistakes:
  - id: wrong-scale
    edits:
      - {replace: "dout.sum(", with: "dout.mean("}
      - {replace: "dx.sum(", with: "dx.mean("}
    says: You take the mean of the copies' gradients.
    try: A number is copied three times, and each copy raises the loss at a rate of 1. How fast does the number raise it?
  - id: wrong-shape
    replace: ", keepdims=True"
    with: ""
    says: The axes of length 1 have gone from your result.
    try: Subtract an array of shape (3,) from one of shape (3, 1), as a gradient step would, and look at the shape.
  - id: wrong-axis
    replace: "dx.sum(axis=stretched, keepdims=True)"
    with: "dx"
    says: You sum over the new axes, but not over those that were stretched from a length of 1.
    try: Broadcast a column of shape (2, 1) to (2, 3). No axis is new, but how often is each number used?
  - id: wrong-axis
    replace: "range(dout.ndim - len(shape))"
    with: "range(len(shape), dout.ndim)"
    says: You sum over the last axes, as if broadcasting added its new axes at the end.
    try: Print np.broadcast_to([1, 2], (2, 2)). Along which axis do the copies lie?
  - id: wrong-axis
    replace: "range(dout.ndim - len(shape))"
    with: "range(min(1, dout.ndim - len(shape)))"
    says: You take away one new axis, however many there are.
    try: A bias of shape (4,) is added to an array of shape (2, 3, 4). How many axes must go?
  - id: wrong-axis
    replace: "axis=stretched,"
    with: "axis=stretched[:1],"
    says: You sum over the first stretched axis only.
    try: Follow your code for a shape with two axes of length 1, such as (1, 3, 1).
also_right:
  - file: loops.py
  - file: axis_by_axis.py
