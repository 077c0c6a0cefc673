# The mistake ids that every course shares. `says` describes one, and `try` is its advice unless an exercise
# has better.
not-implemented:
  says: The starter's gap is still there.
  try: Read the prompt, and fill in the part that was left for you. Take a hint if you are stuck.
wrong-forward:
  says: The value is wrong, before any gradient.
  try: Work out this value by hand, and compare it with your forward pass step by step.
overwritten-gradient:
  says: A value that is used twice keeps only one contribution.
  try: Print the gradient after each backward step, and watch what becomes of the first contribution when the second arrives.
upstream-ignored:
  says: The local derivative is not multiplied by the incoming gradient.
  try: Write the chain rule for this case on paper. It has two factors; find each of them in your code.
swapped-operands:
  says: An operand gets the derivative that belongs to the other.
  try: Hold one operand still and nudge the other. Which of the two numbers sets how fast the result moves?
missing-gradient:
  says: Nothing reaches an input, or nothing passes through an operation.
  try: Follow the gradient back from the result, one step at a time, and find the last place where it is not zero.
wrong-order:
  says: A node passes its gradient on before it is complete, or more than once.
  try: Print the nodes in the order in which their rules run. Each must come once, after everything that uses it.
wrong-sign:
  says: The gradient has the wrong sign.
  try: Nudge the input up. Does the result rise or fall? Then look for a minus that was lost or gained.
wrong-scale:
  says: The gradient is off by a factor.
  try: List every constant, sum and mean in the forward pass, and find where each one appears in your backward pass.
misplaced-transpose:
  says: A transpose is missing, extra or on the wrong factor.
  try: Sketch a case with all sizes different. Label what each axis counts, on each factor and on the result.
wrong-axis:
  says: The sum runs along the wrong axis, along all of them, or along none.
  try: A gradient has the shape of its input. Ask along which axis that input was reused in the forward pass.
activation-skipped:
  says: The activation's derivative is left out of the chain.
  try: List the steps of the forward pass, and tick off each one in your backward pass.
missing-term:
  says: One term of a sum is absent.
  try: Find every place where this input is used in the forward pass. Each use adds a term to its gradient.
wrong-local-derivative:
  says: One operation's rule is wrong.
  try: Differentiate this one operation on paper, and evaluate your formula and your code on this case.
wrong-shape:
  says: The numbers are right but the shape is not.
  try: A gradient has exactly the shape of its input. Print the two shapes side by side.
wrong-variable:
  says: A line uses the wrong variable.
  try: Write the formula for this step on paper, and match each of its symbols with a variable of yours.
wrong-index:
  says: An index, a slice or a loop's bounds are wrong.
  try: Print the indices as the smallest case runs, and tick them off against the elements that should be visited.
wrong-condition:
  says: A comparison or a mask picks the wrong elements.
  try: Print the condition for a value on each side of the threshold, and for one exactly on it.
not-finite:
  says: The result holds NaN or infinity.
  try: Print the largest and smallest value after each step, and find the first that is not an ordinary number.
other-variant:
  says: The answer is right for another variant of this exercise.
  try: Each variant is a different problem. Work from the prompt and the starter of the variant that you were given.

# For exercises about checking gradients.
wrong-step-size:
  says: The step of the finite difference is too large or too small.
  try: Print your numerical slope for steps from 1e-1 down to 1e-13, and see where it settles and where it falls apart.
absolute-error:
  says: The error is not measured against the size of the gradient.
  try: Multiply the loss by a million, or by a millionth. Should that change the verdict?
randomness-left-on:
  says: The function is not the same from one call to the next.
  try: Call the loss twice at the same point, and compare the two results.
incomplete-check:
  says: Some wrong gradients are never looked at.
  try: Change one element of a right gradient, each in turn and in each direction, and see whether your checker notices.
rejects-everything:
  says: Every claim is rejected, and the right ones too.
  try: Print your measured slopes beside a right claim. If they are noise, look at the step; if they are off by a factor, at the formula; and if they nearly agree, at your limit.
one-sided-difference:
  says: The slope is measured on one side of the point only.
  try: Measure the slope of x² at 0 with a long step. Then mark on a sketch the points at which your code looks.
wrong-nudge:
  says: The inputs are not moved one at a time, each from the given point.
  try: Print the inputs at each call of the function. How many of them differ from the point that you were given?

# For exercises about building and using an engine.
wrong-record:
  says: The recorded graph is not the computation that was done.
  try: Build this small case, and print each result's operation and operands. Compare them with a drawing.
wrong-branch:
  says: The program takes a different branch from the one it would take with plain numbers.
  try: Print the result of the comparison and its type, once where it should hold and once where it should not.
missing-node:
  says: A node that the result depends on is left out.
  try: Draw the graph, and tick off each node as your code reaches it.
stale-gradient:
  says: A gradient from earlier is still there, and is used again.
  try: Print each gradient just before backward() runs, on the first step and on the second.
early-update:
  says: A parameter moves before all the gradients of its step are known.
  try: Print all the parameters at each forward pass. Within one step, should they ever differ?
wrong-sweep-count:
  says: The number of sweeps is not the number that the method needs.
  try: Print everything that one sweep gives you, and see how much of it your code throws away.

# For dropout.
wrong-mask:
  says: The mask is not drawn as the prompt asks.
  try: Print the mask for a small array of ones, twice, and count its zeros.
mask-not-kept:
  says: The backward pass does not use the mask that the forward pass drew.
  try: Print the mask in the forward pass, and what stands for it in the backward pass. Are they the same?
