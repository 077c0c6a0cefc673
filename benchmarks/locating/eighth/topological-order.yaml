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
      """Kahn's algorithm."""
      users = count_users(root)
      queue = deque([root])
      result = []
      while queue:
          node = queue.popleft()
          result.append(node)
          for operand in node.inputs:
              users[operand] -= 1
              if users[operand] == 0:
                  queue.append(operand)
      return result
wrong:
- about: Counts a * a as two uses but releases it once, so the operand is never listed.
  slips:
  - replace: 'for operand in node.inputs:'
    with: 'for operand in set(node.inputs):'
    at:
    - 'for operand in set(node.inputs):'
    kinds:
    - missing-node
- about: Sets each count to 1 instead of adding, so a node is released by its first user.
  slips:
  - replace: users[operand] += 1
    with: users[operand] = 1
    at:
    - users[operand] = 1
    kinds:
    - wrong-order
