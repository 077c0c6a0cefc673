right: |
  from collections import Counter, deque


  def count_users(root):
      users = Counter()
      seen = {root}
      todo = [root]
      while todo:
          for child in todo.pop().inputs:
              users[child] += 1
              if child not in seen:
                  seen.add(child)
                  todo.append(child)
      return users


  def outputs_first(root):
      pending = count_users(root)
      queue = deque([root])
      schedule = []
      while queue:
          job = queue.popleft()
          schedule.append(job)
          for operand in job.inputs:
              pending[operand] -= 1
              if pending[operand] == 0:
                  queue.append(operand)
      return schedule
wrong:
- about: Counts both uses in a * a but releases only one.
  slips:
  - replace: 'in job.inputs:'
    with: 'in set(job.inputs):'
    at:
    - 'for operand in set(job.inputs):'
    kinds:
    - missing-node
- about: Counts at most one user for each node.
  slips:
  - replace: users[child] += 1
    with: users[child] = 1
    at:
    - users[child] = 1
    kinds:
    - wrong-order
