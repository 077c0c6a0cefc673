right: |
  def measure(node, d, depth):
      if node in depth and depth[node] >= d:
          return
      depth[node] = d
      for src in node.inputs:
          measure(src, d + 1, depth)


  def outputs_first(root):
      depth = {}
      measure(root, 0, depth)
      layers = [[] for _ in range(max(depth.values()) + 1)]
      for node, d in depth.items():
          layers[d].append(node)
      flat = []
      for level in range(len(layers)):
          flat += layers[level]
      return flat
wrong:
- about: Keeps the shortest distance from the root, not the longest.
  slips:
  - replace: depth[node] >= d
    with: depth[node] <= d
    at:
    - 'if node in depth and depth[node] <= d:'
    kinds:
    - wrong-order
    - wrong-condition
- about: Leaves out the deepest layer.
  slips:
  - replace: range(len(layers))
    with: range(max(depth.values()))
    at:
    - 'for level in range(max(depth.values())):'
    kinds:
    - wrong-index
    - missing-node
