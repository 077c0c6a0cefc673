right: |
  from collections import deque


  def count_users(root):
      users = {root: 0}
      stack = [root]
      while stack:
          node = stack.pop()
          for child in node.inputs:
              if child not in users:
                  users[child] = 0
                  stack.append(child)
              users[child] += 1
      return users


  def outputs_first(root):
      # Kahn's algorithm
      remaining = count_users(root)
      queue = deque([root])
      result = []
      while queue:
          current = queue.popleft()
          result.append(current)
          for operand in current.inputs:
              remaining[operand] -= 1
              if remaining[operand] == 0:
                  queue.append(operand)
      return result
wrong:
- about: "Counts a * a as two uses but releases only one."
  slips:
  - replace: "for operand in current.inputs:"
    with: "for operand in set(current.inputs):"
    at:
    - "for operand in set(current.inputs):"
    - "for child in node.inputs:"
    kinds: [missing-node]
- about: "Reverses a list that was already in the right order."
  slips:
  - replace: "return result"
    with: "return result[::-1]"
    at:
    - "return result[::-1]"
    kinds: [wrong-order]
