title: Activations, element by element
kind: backward
solution: ../../reference/activations.py
answer: [relu_backward, tanh_backward, sigmoid_backward, silu_backward]
points: {relu: 1, tanh: 1, sigmoid: 1, silu: 2}
hints:
  - Each output depends on one input only. Work out the rule for a single number, and numpy will do the rest.
  - You are given the input of the activation. The tidy formulas for the slopes of tanh and sigmoid use its output.
  - SiLU is a product of two factors that both depend on x, so its slope has two terms.
mistakes:
  - id: wrong-local-derivative
    replace: "dout * (x > 0)"
    with: "dout * (dout > 0)"
    says: Your ReLU lets a gradient through when the gradient is positive.
    try: Whether a unit was on is a fact about the forward pass. Check which array your mask reads.
  - id: wrong-local-derivative
    replace: "dout * (x > 0)"
    with: "dout * np.maximum(x, 0)"
    says: You multiply by the ReLU's value, not by its slope.
    try: Sketch the ReLU. How steep is it at 1, and how steep at 4?
  - id: upstream-ignored
    replace: "dout * (x > 0)"
    with: "1.0 * (x > 0)"
    try: You have the slope of the activation. What turns that into the slope of the loss?
  - id: wrong-local-derivative
    replace: "1 - tanh(x) ** 2"
    with: "1 - x**2"
    says: Your slope uses the input of tanh where its output belongs.
    try: Evaluate your slope at x = 3. Can a curve that always rises have that slope?
  - id: wrong-local-derivative
    replace: "1 - tanh(x) ** 2"
    with: "1 - tanh(x)"
    says: Your slope of tanh lacks a square.
    try: The curve is as steep at −2 as at 2. Is your formula?
  - id: wrong-local-derivative
    replace: "out = sigmoid(x)"
    with: "out = x"
    says: Your slope uses the input of the sigmoid where its output belongs.
    try: The sigmoid is steepest at 0. What does your formula give there?
  - id: missing-term
    replace: "(gate + through_gate)"
    with: "gate"
    says: Your dx treats the sigmoid factor as a constant.
    try: Count the places where x appears in SiLU. Each adds a term to the slope.
  - id: missing-term
    replace: "(gate + through_gate)"
    with: "through_gate"
    says: Your dx follows x through the sigmoid, but not as a factor of its own.
    try: For a large x, SiLU is nearly x itself. What should its slope be there, and what is yours?
also_right:
  - file: loops.py
  - edits:
      - {replace: "return dout * (x > 0)", with: "dout[x < 0] = 0\n    return dout"}
      - {replace: "dout * (1 - tanh(x) ** 2)", with: "dout / np.cosh(x) ** 2"}
      - {replace: "dout * out * (1 - out)", with: "(dout * out * sigmoid(-x)).astype(np.float32)"}
      - {replace: "(gate + through_gate)", with: "(x * gate + gate * (1 - x * gate))"}
