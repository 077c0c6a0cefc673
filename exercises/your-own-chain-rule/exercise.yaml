title: Your own chain rule
kind: output
answer: [L, dL_dw, dL_dv, dL_du, dL_dc, dL_db, dL_da]
points: {L: 1, dL_dw: 1, dL_dv: 1, dL_du: 1, dL_dc: 1, dL_db: 1, dL_da: 1}
practice: true
variants: {pool: 6, level: medium, levels: [easy, medium, hard]}
hints:
  - Draw the graph, with an arrow from each value to every step that uses it, and write the forward values on it.
  - Start at L and take one step back at a time. Multiply the gradient that you have by that one step's own slope.
  - Where two arrows leave a value, work out what comes back along each, and add the two.
