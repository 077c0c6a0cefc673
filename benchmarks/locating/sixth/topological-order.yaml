right: |
  from collections import Counter, deque


  def count_users(root):
      users = Counter()
      seen = {root}
      stack = [root]
      while stack:
          node = stack.pop()
          for child in node.inputs:
              users[child] += 1
              if child not in seen:
                  seen.add(child)
                  stack.append(child)
      return users


  def outputs_first(root):
      pending = count_users(root)
      queue = deque([root])
      order = []
      while queue:
          current = queue.popleft()
          order.append(current)
          for operand in current.inputs:
              pending[operand] -= 1
              if pending[operand] == 0:
                  queue.append(operand)
      return order
wrong:
- about: 'Queues a node on first meeting: plain breadth-first search.'
  slips:
  - replace: 'if pending[operand] == 0:'
    with: 'if operand not in order and operand not in queue:'
    at:
    - 'if operand not in order and operand not in queue:'
    kinds:
    - wrong-order
    - wrong-condition
- about: Counts a repeated operand twice but releases it once.
  slips:
  - replace: 'in current.inputs:'
    with: 'in set(current.inputs):'
    at:
    - 'for operand in set(current.inputs):'
    - 'for child in node.inputs:'
    kinds:
    - missing-node
    - wrong-index
