def outputs_first(root):
    """A list of root and every node behind it: each once, and after every node that uses it.

    A node's operands are in `node.inputs`.
    """
    # TODO: walk the graph from root, and decide when a node may join the list.
    raise NotImplementedError
