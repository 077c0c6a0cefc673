right: |
  from collections import Counter, deque


  def count_users(root):
      users = Counter()
      seen = {root}
      todo = [root]
      while todo:
          for operand in todo.pop().inputs:
              users[operand] += 1
              if operand not in seen:
                  seen.add(operand)
                  todo.append(operand)
      return users


  def outputs_first(root):
      # Kahn's algorithm
      remaining = count_users(root)
      queue = deque([root])
      order = []
      while queue:
          node = queue.popleft()
          order.append(node)
          for child in node.inputs:
              remaining[child] -= 1
              if remaining[child] == 0:
                  queue.append(child)
      return order
wrong:
- about: "Releases a repeated operand once, though it was counted twice."
  slips:
  - replace: "for child in node.inputs:"
    with: "for child in dict.fromkeys(node.inputs):"
    at:
    - "for child in dict.fromkeys(node.inputs):"
    kinds: [missing-node]
- about: "Queues a node when it is first reached, as in breadth-first search."
  slips:
  - replace: "if remaining[child] == 0:"
    with: "if child not in order and child not in queue:"
    at:
    - "if child not in order and child not in queue:"
    kinds: [wrong-order, wrong-condition]
