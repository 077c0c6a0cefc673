title: The chain rule by hand
kind: output
answer: [L, dL_dv, dL_du, dL_dc, dL_db, dL_da]
points: {L: 1, dL_dv: 1, dL_du: 1, dL_dc: 1, dL_db: 1, dL_da: 1}
path: [[L], [dL_dv], [dL_du, dL_dc], [dL_db, dL_da]]
practice: true
hints:
  - Draw the graph, with an arrow from each value to every step that uses it, and write the forward values on it.
  - Start at L and take one step back at a time. Multiply the gradient that you have by that one step's own slope.
  - Two arrows leave a. Work out what comes back along each, and check the total by computing L at a = 3.001.
mistakes:
  - id: overwritten-gradient
    replace: "v + dL_du * b"
    with: "v"
    says: Your number is what a is worth in the last step alone.
    try: Count the arrows that leave a. What comes back along the one that leads to u?
  - id: overwritten-gradient
    replace: "v + dL_du * b"
    with: "dL_du * b"
    says: Your number is what a is worth through u alone.
    try: Look at the last step. Would a nudge to a move L even if v stayed still?
  - id: upstream-ignored
    replace: "dL_du * a"
    with: "a"
    says: Your number is how fast u moves with b.
    try: The question is how fast L moves. What happens to a change in u on its way there?
  - id: wrong-sign
    replace: "-dL_dv"
    with: "dL_dv"
    try: Raise c from 5 to 6, and work the graph forwards again. Does L rise or fall?
  - id: swapped-operands
    replace: "dL_du * a"
    with: "dL_du * b"
    says: You took the slope of a product to be the operand that is nudged.
    try: In 3 * 4, raise the 4 to 5. By how much does the product grow?
  - id: upstream-ignored
    edits:
      - {replace: "dL_du = dL_dv", with: "dL_du = 1"}
      - {replace: "dL_du * a", with: "dL_dv * a"}
      - {replace: "dL_du * b", with: "dL_dv * b"}
    says: Your number is how fast v moves with u.
    try: The question is how fast L moves. What happens to a change in v on its way there?
  - id: upstream-ignored
    replace: "-dL_dv"
    with: "-1"
    says: Your number is how fast v moves with c.
    try: The question is how fast L moves. What happens to a change in v on its way there?
also_right:
  - file: numbers_only.py
  - file: expanded.py
