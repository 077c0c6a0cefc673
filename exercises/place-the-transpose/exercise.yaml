title: Place the transpose
kind: backward
solution: ../../reference/layers.py
forward: linear
answer: linear_backward
inputs: {x: [N, I], W: [I, O], b: [O]}
points: {dx: 2, dW: 3, db: 1}
hints:
  - Which shape must dW have? And dx, and db?
  - Label the axes of each factor with N, I and O. A product sums over the label that its two factors share.
  - Take N = 1, I = 2 and O = 3, and write out y[0, 1]. Which elements of W and x appear in it?
mistakes:
  - id: misplaced-transpose
    replace: "x.T @ dout"
    with: "dout.T @ x"
    try: Sketch a layer with 2 inputs and 3 outputs. Label what each axis of W counts, then do the same for your dW.
  - id: misplaced-transpose
    replace: "dout @ W.T"
    with: "dout @ W"
    try: Going forwards, W takes I numbers to O. Which way must it take them now?
  - id: wrong-axis
    replace: "dout.sum(axis=0)"
    with: "dout.sum(axis=1)"
    try: There is one bias for each output. Which axis of dout counts the outputs, and so must be left standing?
  - id: wrong-scale
    replace: "dout.sum(axis=0)"
    with: "dout.mean(axis=0)"
    try: If the loss is a mean over the batch, dout already holds that factor. Does this layer itself divide by anything?
  - id: wrong-local-derivative
    replace: "x.T @ dout"
    with: "x.T * dout"
    says: Your numbers are those of an element-by-element product.
    try: Every row of the batch uses W, so dW must add up over the rows. Where does your expression do that?
also_right:
  - file: loops.py
  - {replace: "x.T @ dout", with: "np.einsum('ni,no->io', x, dout)"}
  - {replace: "dout.sum(axis=0)", with: "np.ones((1, len(x))) @ dout"}
  - {replace: "dout @ W.T", with: "(W.astype(np.float32) @ dout.T.astype(np.float32)).T"}
