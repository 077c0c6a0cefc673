title: Layers as objects
provided: [mlp/__init__.py]
exercises:
  linear:
    file: mlp/linear.py
    kind: layer
    answer: Linear
    init: {in_features: D, out_features: M}
    parameters: {W: [M, D], b: [M, 1]}
    inputs: {A: [N, D]}
    points: {Z: 1, dLdA: 1, dLdW: 1, dLdb: 1}
  tanh:
    file: mlp/activation.py
    kind: layer
    answer: Tanh
    inputs: {Z: [N, D]}
    points: {A: 1, dLdZ: 1}
  cross-entropy:
    file: mlp/loss.py
    kind: layer
    answer: CrossEntropy
    inputs: {A: [N, C], Y: {shape: [N, C], one_hot: C}}
    points: {loss: 1, dLdA: 2}
  model:
    file: mlp/model.py
    kind: layer
    answer: MLP
    init: {inputs: D, hidden: H, outputs: M}
    parameters: {first: {W: [H, D], b: [H, 1]}, second: {W: [M, H], b: [M, 1]}}
    inputs: {A: [N, D]}
    points: {out: 1, dLdA: 2}
  sgd:
    file: mlp/optim.py
    kind: step
    answer: SGD
    init: {params: [[N, D], [D]], rate: 0.25, decay: 0.5}
    inputs: {grads: [[N, D], [D]]}
    points: {params: 2}
