title: Operations in a small framework
provided: [minigrad/__init__.py, minigrad/autograd.py]
exercises:
  multiply:
    file: minigrad/ops.py
    kind: operation
    answer: multiply
    tensor: minigrad.Tensor
    inputs: {a: [N, D], b: [N, D]}
    points: {out: 1, da: 1, db: 1}
  matmul:
    file: minigrad/ops.py
    kind: operation
    answer: matmul
    tensor: minigrad.Tensor
    inputs: {a: [N, D], b: [D, M]}
    points: {out: 1, da: 1, db: 1}
  summation:
    file: minigrad/ops.py
    kind: operation
    answer: summation
    tensor: minigrad.Tensor
    inputs: {a: [N, D, M], axis: {one_of: [0, 1, 2]}}
    points: {out: 1, da: 2}
