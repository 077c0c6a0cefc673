title: A tensor engine
kind: engine
solution: ../../reference/tensor.py
answer: Tensor
points:
  add: 1
  mul: 1
  sum: 2
  backward: 2
  broadcasting: 3
  mean: 1
  matmul: 2
  stacks: 1
  reshape: 1
  transpose: 1
  indexing: 2
  relu: 1
  network: 2
hints:
  - Begin with your scalar engine. On equal shapes, its rules for `+` and `*` and its sweep work on arrays unchanged.
  - Write one helper that sums a share down to its operand's shape, and send every share through it. `@` needs it too.
  - For each rule, take sizes that all differ and print three shapes, the operand's, the incoming gradient's and your share's.
mistakes:
  - id: wrong-axis
    file: closures.py
    replace: "if length != g.shape[axis]:"
    with: "if False:"
    says: You sum over the axes that broadcasting added, but not over those that it stretched.
    try: Add an array of shape (2, 1) to one of shape (2, 3). How often is each of its elements used?
  - id: wrong-scale
    replace: "share.sum(axis=added)"
    with: "share.mean(axis=added)"
    says: You average the gradients of an element's copies.
    try: An element that is used in three rows moves all three. Is its effect their mean, or their total?
  - id: wrong-local-derivative
    replace: "dz if axis is None else np.expand_dims(dz, axis)"
    with: "dz if axis is None or np.shape(dz) == self.data.shape[1:] else np.expand_dims(dz, axis)"
    says: You line the incoming gradient up with the last axes, whichever axis was summed.
    try: Sum a square array along axis 1. Does each sum's gradient belong to a row or to a column, and where does yours go?
  - id: wrong-scale
    replace: "self.sum(axis) * Tensor(1 / count)"
    with: "Tensor(self.data.mean(axis), (self.sum(axis),), lambda dz: (dz / self.data.size,))"
    says: Along one axis, you divide the gradient by the size of the whole array.
    try: How many elements go into each of the means?
  - id: misplaced-transpose
    replace: "dz @ y.swapaxes(-1, -2)"
    with: "dz @ (y if y.shape[-1] == y.shape[-2] else y.swapaxes(-1, -2))"
    says: The signal goes back through the right-hand factor the way that it came forwards.
    try: Take (2, 3) @ (3, 4), and label the axes of each factor of your rule. Which of them must meet?
  - id: wrong-local-derivative
    replace: "np.argsort(np.mod(axes, z.ndim))"
    with: "axes"
    says: You apply the same permutation again, which undoes a swap but not a rotation.
    try: Transpose a (2, 3, 4) array by (1, 2, 0) twice, and print its shape. Which order would bring it home?
  - id: overwritten-gradient
    replace: "np.add.at(share, index, dz)"
    with: "share[index] += dz"
    says: An element that is picked twice gets only one of its two shares.
    try: In numpy, make three zeros, add 1 at the indices [0, 0] as your rule does, and print them.
  - id: wrong-local-derivative
    replace: "dz * (self.data > 0)"
    with: "dz * (dz > 0)"
    says: Your ReLU lets a gradient through when the gradient is positive.
    try: Whether a unit was on is a fact about the forward pass. Check which array your test reads.
  - id: activation-skipped
    replace: "dz * (self.data > 0)"
    with: "dz"
    try: Nudge a negative element. Does the output of relu move at all?
  - id: wrong-order
    file: closures.py
    edits:
      - {replace: "if node not in order:", with: "if True:"}
      - {replace: "set(parents)", with: "parents"}
    try: Print the list that your sort makes for this case. Count how often the shared result appears in it.
  - id: wrong-order
    file: closures.py
    edits:
      - {replace: "reversed(order)", with: "order"}
      - {replace: "self.grad: Any = None", with: "self.grad = np.zeros(self.data.shape)"}
    try: Print the nodes as their rules run. Which node's gradient is the only one known at the start?
  - id: wrong-local-derivative
    file: closures.py
    edits:
      - {replace: "else self.grad + g", with: "else self.grad.__iadd__(g)"}
      - {replace: "set(parents)", with: "parents"}
      - {replace: "self.grad = g if", with: "self.grad = np.asarray(g) if"}
    says: Adding to one operand's gradient changes the other's too.
    try: After the rule for `+` has run, ask whether `a.grad is b.grad`. What does adding in place do then?
  - id: wrong-axis
    file: closures.py
    replace: "g = g.sum(axis, keepdims=True)\n"
    with: "g = g.sum(axis, keepdims=True)\n                break\n"
    says: You sum over the first stretched axis only.
    try: Follow your code for an operand with two axes of length 1, such as (1, 2, 1).
  - id: wrong-forward
    replace: "self.data.size if axis is None else self.data.shape[axis]"
    with: "self.data.shape[axis] if axis else self.data.size"
    says: Along axis 0, you divide by the size of the whole array.
    try: Python takes both 0 and None for false. Look at how you tell them apart.
  - id: wrong-forward
    replace: "np.maximum(self.data, 0)"
    with: "np.maximum(self.data, 0, out=self.data)"
    says: Your ReLU changes its operand, which is used again afterwards.
    try: Print `a.data` before and after `a.relu()`, with a negative element in it.
  - id: wrong-local-derivative
    file: closures.py
    replace: "return self * Tensor(self.data >= 0)"
    with: "out = Tensor(np.maximum(self.data, 0), self)\n        return out.pushing(lambda g: self.receive(np.require(g, requirements='W').__imul__(self.data > 0)))"
    says: Where the ReLU is off, the path around it loses its gradient too.
    try: The rule for `+` may hand one array to both operands. Print the incoming gradient before and after your ReLU's rule.
also_right:
  - file: closures.py
  - edits:
      - {replace: "np.asarray(data, dtype=float)", with: "np.asarray(data, dtype=np.float32)"}
      - {replace: "np.argsort(np.mod(axes, z.ndim))", with: "[axes.index(i) for i in range(len(axes))]"}
equivalent:
  - replace: "node.grad += grads[node]"
    with: "node.grad = grads[node]"
    because: They differ only on a second backward(), which this exercise leaves to the student.
  - replace: "x.ndim < 2 or y.ndim < 2"
    with: "x.ndim < 2 and y.ndim < 2"
    because: The exercise gives `@` no vectors.
  - replace: "{root: 0}"
    with: "{root: 1}"
    because: Nothing uses the root, so its count is never read.
