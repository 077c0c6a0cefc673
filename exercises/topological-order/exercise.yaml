title: The order of the sweep
kind: output
solution: ../../reference/scalar.py
answer: outputs_first
points: {trees: 1, each-once: 1, shared: 3, again: 1}
hints:
  - The opposite order is easier to make. In it, every node comes after all of its own operands.
  - Visit a node's operands before you list the node, and remember which nodes you have met.
  - Run your code on the prompt's example, and print each node as it joins the list. When does `t` join, and how often?
mistakes:
  - id: wrong-order
    file: recursive.py
    replace: "order[::-1]"
    with: "order"
    says: Your list is the order of the forward pass, with the inputs first.
    try: Which node's gradient is the only one known at the start? Find it in your list.
  - id: wrong-order
    file: recursive.py
    replace: "if node not in seen:"
    with: "if True:"
    says: You list a node once for each path that leads to it.
    try: Follow your code to the second time that it reaches a shared node. What could tell it that it has been there?
  - id: wrong-order
    file: recursive.py
    edits:
      - {replace: "            order.append(node)\n", with: ""}
      - {replace: "seen.add(node)", with: "seen.add(node)\n            order.append(node)"}
      - {replace: "order[::-1]", with: "order"}
    says: You list a node as soon as the first path reaches it, while another of its users is still to come.
    try: On arriving at a node you cannot know who else uses it. What do you know for certain on leaving it?
  - id: wrong-order
    file: breadth_first.py
    says: You list the nodes by their shortest distance from the result.
    try: Draw a node that one short path and one long path lead to. Which of the two must it wait for?
  - id: missing-node
    file: recursive.py
    replace: "            order.append(node)"
    with: "            if node.inputs:\n                order.append(node)"
    says: Your list leaves out the nodes that have no operands.
    try: The inputs are the nodes whose gradients we want. Follow one through your code, and see where it is dropped.
  - id: missing-node
    file: recursive.py
    edits:
      - {replace: "if node not in seen:", with: "if node.data not in seen:"}
      - {replace: "seen.add(node)", with: "seen.add(node.data)"}
    says: You take nodes that hold equal numbers for the same node.
    try: Two weights may both be 1, and each needs its own gradient. What does your code remember about a node?
  - id: missing-node
    file: recursive.py
    edits:
      - {replace: "if node not in seen:", with: 'if not hasattr(node, "visited"):'}
      - {replace: "seen.add(node)", with: "node.visited = True"}
    says: Your first call is right, and the second finds every node already visited.
    try: Where do you keep what has been visited, and when is that forgotten?
  - id: missing-node
    file: recursive.py
    replace: "order[::-1]"
    with: "[root]"
    says: Your list holds the result and nothing else.
    try: Print each node that your code reaches. If it does reach the operands, which list do they join?
also_right:
  - file: recursive.py
  - file: by_distance.py
