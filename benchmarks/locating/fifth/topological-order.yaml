right: |
  def count_users(root):
      users = {root: 0}
      todo = [root]
      while todo:
          node = todo.pop()
          for child in node.inputs:
              if child not in users:
                  users[child] = 0
                  todo.append(child)
              users[child] += 1
      return users


  def outputs_first(root):
      left = count_users(root)
      result = []
      free = [root]
      while free:
          current = free.pop(0)
          result.append(current)
          for operand in current.inputs:
              left[operand] -= 1
              if left[operand] == 0:
                  free.append(operand)
      return result
wrong:
- about: "Counts a repeated operand twice but releases it once."
  slips:
  - replace: "for operand in current.inputs"
    with: "for operand in set(current.inputs)"
    at: ["for operand in set(current.inputs):"]
    kinds: ["missing-node"]
- about: "The count is indented into the first-visit branch, so each node has one user."
  slips:
  - replace: "            users[child] += 1"
    with: "                users[child] += 1"
    at: ["users[child] += 1"]
    kinds: ["wrong-order"]
