title: A gradient checker
kind: output
solution: ../../reference/checking.py
answer: gradient_is_right
points: {ordinary: 1, every-element: 3, step-size: 1, relative-error: 2, randomness: 1}
hints:
  - Nudge one element of x each way, and compare the slope that you measure with the one that is claimed.
  - A step must be short enough that the curve is straight along it, and long enough to stand out from rounding.
  - Before trusting a difference, call the loss twice at one point. Before trusting an error, divide it by something.
mistakes:
  - id: wrong-step-size
    replace: "step = 1e-5"
    with: "step = 1e-2"
    says: You reject right gradients of a loss that curves sharply.
    try: Plot the loss along one element, over the length of your step. Is it nearly a straight line?
  # Verdicts alone cannot tell these two apart, so they share a name that guesses at no cause.
  - {id: rejects-everything, replace: "step = 1e-5", with: "step = 1e-15"}
  - {id: rejects-everything, replace: "/ (2 * step)", with: "/ step"}
  - id: absolute-error
    replace: "1e-5 * size"
    with: "1e-5"
    says: You accept wrong gradients when they are tiny, and reject right ones when they are huge.
    try: Multiply a loss and its claimed gradient by a million, and then by a millionth. Should the verdict change?
  - id: randomness-left-on
    replace: "loss(x + nudge, training=False), loss(x - nudge, training=False)"
    with: "loss(x + nudge), loss(x - nudge)"
    says: You reject right gradients whenever the loss has dropout in it.
    try: Call the loss twice at one point, exactly as your checker calls it, and compare the two results.
  - id: incomplete-check
    replace: "np.abs(measured - claimed).max()"
    with: "(measured - claimed).max()"
    says: You accept a claim that is too large, and reject only one that is too small.
    try: Spoil one element of a right gradient upwards, and then downwards. Print the error that you compute each time.
  - id: incomplete-check
    replace: "np.abs(measured - claimed).max()"
    with: "abs(measured.sum() - claimed.sum())"
    says: You accept a claim whose numbers are in the wrong places.
    try: Make one element of a right gradient too large, and another too small by as much. What error do you compute?
  - id: absolute-error
    replace: "np.abs(measured - claimed).max() <= 1e-5 * size"
    with: "np.allclose(measured, claimed)"
    says: You accept wrong gradients when they are tiny.
    try: Look for a fixed number in your comparison, or in the defaults of a function that it calls. Is it small beside a slope of 1e-7?
  - id: absolute-error
    replace: "1e-5 * size"
    with: "1e-5 * max(size, 1)"
    says: You accept wrong gradients when they are tiny.
    try: Look for a fixed number in your comparison, or in the defaults of a function that it calls. Is it small beside a slope of 1e-7?
  - id: incomplete-check
    replace: "1e-5 * size"
    with: "10 * size"
    says: You accept every claim, however wrong.
    try: Double a right gradient, and print the error that you compute beside your limit. Which paths return False?
  - id: incomplete-check
    replace: "1e-5 * size"
    with: "0.1 * size"
    says: You reject a claim that is far off, but accept one that is 5% off.
    try: Make one element of a right gradient 5% too large, and print the error that you compute beside your limit.
  - id: incomplete-check
    replace: "np.abs(measured - claimed).max()"
    with: "np.abs(measured - claimed).ravel()[:10].max()"
    says: You look at only some of the elements of a large array.
    try: Count your calls of the loss for an array of 60 elements. How many does it take to measure every slope?
also_right:
  - file: in_place.py
  - edits:
      - {replace: "step = 1e-5", with: "step = 1e-6"}
      - {replace: "np.abs(measured - claimed).max() <= 1e-5 * size", with: "np.linalg.norm(measured - claimed) < 1e-6 * np.linalg.norm(claimed)"}
  - edits:
      - {replace: "step = 1e-5", with: "step = 1e-4"}
      - {replace: "np.abs(measured - claimed).max() <= 1e-5 * size", with: "np.all(abs(measured - claimed) / np.maximum(1e-8, abs(measured) + abs(claimed)) < 1e-4)"}
equivalent:
  - {replace: "step = 1e-5", with: "step = 2e-5", because: A wide range of steps is right.}
  - {replace: "<= 1e-5", with: "<= 2e-5", because: Any limit between rounding and an error of 5% is right.}
  - {replace: " + np.abs(claimed).max()", with: "", because: Either gradient alone gives the scale.}
  - {replace: "np.abs(measured).max() + ", with: "", because: Either gradient alone gives the scale.}
