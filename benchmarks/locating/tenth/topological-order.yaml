right: |
  from collections import defaultdict, deque


  def count_users(root):
      users = defaultdict(int)
      stack = [root]
      seen = {root}
      while stack:
          for operand in stack.pop().inputs:
              users[operand] += 1
              if operand not in seen:
                  seen.add(operand)
                  stack.append(operand)
      return users


  def outputs_first(root):
      # Kahn's algorithm
      remaining = count_users(root)
      queue = deque([root])
      result = []
      while queue:
          node = queue.popleft()
          result.append(node)
          for child in node.inputs:
              remaining[child] -= 1
              if remaining[child] == 0:
                  queue.append(child)
      return result
wrong:
- about: Ticks off a repeated operand only once, so it never becomes ready.
  slips:
  - replace: 'for child in node.inputs:'
    with: 'for child in set(node.inputs):'
    at:
    - 'for child in set(node.inputs):'
    kinds:
    - missing-node
- about: Records one user for each node, however many it has.
  slips:
  - replace: users[operand] += 1
    with: users[operand] = 1
    at:
    - users[operand] = 1
    kinds:
    - wrong-order
