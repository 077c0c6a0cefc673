right: |
  from collections import Counter, deque


  def count_consumers(root):
      consumers = Counter()
      seen, todo = {root}, [root]
      while todo:
          for dep in todo.pop().inputs:
              consumers[dep] += 1
              if dep not in seen:
                  seen.add(dep)
                  todo.append(dep)
      return consumers


  def outputs_first(root):
      """Kahn's algorithm, like a build system run in reverse."""
      pending = count_consumers(root)
      queue = deque([root])
      ordered = []
      while queue:
          current = queue.popleft()
          ordered.append(current)
          for operand in current.inputs:
              pending[operand] -= 1
              if pending[operand] == 0:
                  queue.append(operand)
      return ordered
wrong:
- about: Counts a * a as two uses but releases only one.
  slips:
  - replace: 'for operand in current.inputs:'
    with: 'for operand in set(current.inputs):'
    at:
    - 'for operand in set(current.inputs):'
    - pending[operand] -= 1
    kinds:
    - missing-node
- about: Sets the count of uses to 1 rather than adding to it.
  slips:
  - replace: consumers[dep] += 1
    with: consumers[dep] = 1
    at:
    - consumers[dep] = 1
    kinds:
    - wrong-order
