right: |
  from collections import Counter, deque


  def count_users(root):
      users = Counter()
      found = {root}
      todo = [root]
      while todo:
          n = todo.pop()
          for operand in n.inputs:
              users[operand] += 1
              if operand not in found:
                  found.add(operand)
                  todo.append(operand)
      return users


  def outputs_first(root):
      left = count_users(root)
      queue = deque([root])
      result = []
      while queue:
          current = queue.popleft()
          result.append(current)
          for x in current.inputs:
              left[x] -= 1
              if left[x] == 0:
                  queue.append(x)
      return result
wrong:
- about: Counts a use only when the node is first found.
  slips:
  - replace: |2
                  users[operand] += 1
                  if operand not in found:
    with: |2
                  if operand not in found:
                      users[operand] += 1
    at:
    - users[operand] += 1
    - 'if operand not in found:'
    kinds:
    - wrong-order
- about: Counts a * a twice but takes it off once.
  slips:
  - replace: for x in current.inputs
    with: for x in set(current.inputs)
    at:
    - 'for x in set(current.inputs):'
    kinds:
    - missing-node
