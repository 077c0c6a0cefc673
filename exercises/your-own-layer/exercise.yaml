title: Your own layer
kind: backward
forward: layer_forward
answer: layer_backward
points: {dx: 2, dW: 2, db: 1, dV: 3, dg: 2}
variants: {pool: 6, level: medium, levels: [easy, medium, hard]}
hints:
  - Draw the graph, with an arrow from each value to every step that uses it. Write each value's shape beside it.
  - Go back one step at a time, and give each value's gradient a line of its own. It has that value's shape.
  - A value with two arrows leaving it gets the sum of two terms. What was broadcast going forwards is summed going back.
