title: Dropout
kind: output
solution: ../../reference/dropout.py
answer: [dropout_forward, dropout_backward]
points: {mask: 2, forward: 2, backward: 3, inference: 1}
hints:
  - Draw one random number for each element, and compare it with p. Mind which side of p means "dropped".
  - If a quarter of the elements are dropped, by what must the others grow for the expected sum to stay the same?
  - Once the mask is drawn, the output is x times an array of constants. What must the backward pass remember?
mistakes:
  - id: wrong-mask
    replace: ">= p"
    with: "< p"
    says: You keep each element with probability p, where the prompt drops it with that probability.
    try: With p = 0.1, count the zeros in your output for an array of 1,000 ones. About how many should there be?
  - id: wrong-mask
    replace: "rng.random(x.shape)"
    with: "rng.random(x.shape[-1])"
    says: All the rows of the batch share one mask.
    try: Print the shape of your mask. How many separate choices does the prompt ask for?
  - id: wrong-mask
    replace: "rng.random("
    with: "np.random.default_rng(0).random("
    says: Every call draws the same mask, so the same units are always off.
    try: A generator that starts from the same seed gives the same numbers. Draw from the one that you are given.
  - id: wrong-mask
    replace: "rng.random(x.shape)"
    with: "rng.random()"
    says: Your output holds either no zeros or nothing else.
    try: Print your mask. It should hold a separate choice for each element of x.
  - id: wrong-scale
    replace: "kept / (1 - p)"
    with: "kept"
    says: The elements that you keep are not scaled up.
    try: Compare the mean of your output for a large array of ones in training and out of it. They should agree.
  - id: wrong-scale
    replace: "kept / (1 - p)"
    with: "kept / p"
    says: You divide by the probability of dropping an element.
    try: With a tiny p, dropout should do almost nothing. What does yours do to the elements that it keeps?
  - id: wrong-scale
    replace: "dout * cache"
    with: "dout * (cache > 0)"
    says: Your backward pass has the mask, but not the scaling.
    try: Raise a kept element of x by 1. How far does its output move?
  - id: mask-not-kept
    edits:
      - {replace: "return x * factor, factor", with: "return x * factor, (p * training, rng)"}
      - {replace: "return dout * cache", with: "p, rng = cache\n    return dout * (rng.random(dout.shape) >= p) / (1 - p)"}
    says: Some elements that were kept get no gradient.
    try: Print which elements each pass sets to 0. They must be the same ones; how can the backward pass know which?
  - id: mask-not-kept
    replace: "return x * factor, factor"
    with: "return x * factor, factor * (x * factor != 0)"
    says: An element of x that is 0 never gets a gradient, even when it was kept.
    try: Nudge a 0 that was kept. Does the output move? Can the output alone tell it from one that was dropped?
  - id: mask-not-kept
    replace: "return x * factor, factor"
    with: "return x * factor, factor * (x * factor > 0) if training else factor"
    says: Your gradient is right where x is positive, but a negative element that was kept gets none.
    try: Follow the -4 of the prompt's example through your backward pass. Does its sign say whether it was dropped?
  - id: mask-not-kept
    edits:
      - {replace: "return x * factor, factor", with: "dropout_forward.latest = factor\n    return x * factor, factor"}
      - {replace: "dout * cache", with: "dout * dropout_forward.latest"}
    says: Your backward pass is right only until another forward pass runs.
    try: A network has several dropout layers. Where does the first one's mask live while the second one runs?
  - id: activation-skipped
    replace: "dout * cache"
    with: "dout"
    says: Your backward pass hands dout on unchanged.
    try: Nudge an element of x that was dropped. Does the output move?
  - id: upstream-ignored
    replace: "dout * cache"
    with: "cache"
    says: Your backward pass returns the scaled mask itself.
    try: The scaled mask is the slope of the output. What turns that into the slope of the loss?
  - id: randomness-left-on
    replace: "if training:"
    with: "if True:"
    says: You drop elements even when `training` is false.
    try: A trained model should give one answer for one input. Which argument says that training is over?
also_right:
  - file: loops.py
  - {replace: "rng.random(x.shape) >= p", with: "rng.binomial(1, 1 - p, x.shape)"}
  - {replace: "rng.random(x.shape) >= p", with: "np.random.rand(*x.shape) < 1 - p"}
  - edits:
      - {replace: "kept / (1 - p)", with: "kept.astype(np.float32) / (1 - p + 1e-8)"}
      - {replace: "return x * factor, factor", with: "x *= factor\n    return x, factor"}
      - {replace: "return dout * cache", with: "dout *= cache\n    return dout"}
