right: |
  from collections import deque


  def count_users(root):
      users = {root: 0}
      todo = [root]
      while todo:
          node = todo.pop()
          for src in node.inputs:
              if src not in users:
                  users[src] = 0
                  todo.append(src)
              users[src] += 1
      return users


  def outputs_first(root):
      left = count_users(root)
      queue = deque([root])
      result = []
      while queue:
          cur = queue.popleft()
          result.append(cur)
          for operand in cur.inputs:
              left[operand] -= 1
              if left[operand] == 0:
                  queue.append(operand)
      return result
wrong:
  - about: "Counts a user only when the node is first seen."
    slips:
      - replace: "            users[src] += 1"
        with: "                users[src] += 1"
        at: ["users[src] += 1"]
        kinds: ["wrong-order"]
  - about: "Counts a * a twice but releases it once."
    slips:
      - replace: "for operand in cur.inputs:"
        with: "for operand in dict.fromkeys(cur.inputs):"
        at: ["for operand in dict.fromkeys(cur.inputs):"]
        kinds: ["missing-node"]
