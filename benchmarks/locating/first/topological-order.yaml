right: |
  def outputs_first(root):
      order = []
      seen = set()

      def visit(node):
          if node in seen:
              return
          seen.add(node)
          for child in node.inputs:
              visit(child)
          order.append(node)

      visit(root)
      return order[::-1]
wrong:
- about: Appends inside the loop over the operands.
  slips:
  - replace: '        order.append(node)'
    with: '            order.append(node)'
    at:
    - order.append(node)
    kinds:
    - wrong-order
    - missing-node
- about: Remembers nodes by their number.
  slips:
  - replace: |-
      if node in seen:
                  return
              seen.add(node)
    with: |-
      if node.data in seen:
                  return
              seen.add(node.data)
    at:
    - 'if node.data in seen:'
    - seen.add(node.data)
    kinds:
    - missing-node
    - wrong-variable
