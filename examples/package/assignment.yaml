title: Layers and a network
provided: [nn/__init__.py, nn/blocks.py]
exercises:
  affine:
    file: nn/layers.py
    kind: pair
    answer: [affine_forward, affine_backward]
    inputs: {x: [N, D], w: [D, M], b: [M]}
    points: {out: 1, dx: 1, dw: 1, db: 1}
  relu:
    file: nn/layers.py
    kind: pair
    answer: [relu_forward, relu_backward]
    inputs: {x: [N, D]}
    points: {out: 1, dx: 1}
  batchnorm:
    file: nn/layers.py
    kind: pair
    answer: [batchnorm_forward, batchnorm_backward]
    inputs:
      x: [N, D]
      gamma: [D]
      beta: [D]
      settings: {mode: train, eps: 0.25, momentum: 0.75, mean: [D], var: {shape: [D], positive: true}}
    state: [mean, var]
    modes:
      test: {inputs: {settings: {mode: test}}, outputs: [out]}
    points: {out: 1, mean: 0.5, var: 0.5, test: 1, dx: 3, dgamma: 1, dbeta: 1}
  drop:
    file: nn/layers.py
    kind: pair
    answer: [dropout_forward, dropout_backward]
    inputs: {x: [N, D], settings: {mode: train, keep: 0.7}}
    dropout: {keeps: 0.7}
    modes:
      test: {inputs: {settings: {mode: test}}}
    points: {out: 1, dx: 1, test: 1}
  softmax:
    file: nn/layers.py
    kind: backward
    answer: softmax_loss
    inputs: {x: [N, C], y: {shape: [N], labels: C}}
    points: {loss: 1, dx: 2}
    equivalent:
      - {replace: "x - x.max(axis=1, keepdims=True)", with: x, because: the shift only guards against overflow}
      - {replace: "x - x.max", with: "x + x.max", because: any shift of a row gives the same probabilities}
  net:
    file: nn/net.py
    kind: network
    answer: TwoLayerNet
    init: {inputs: D, hidden: H, classes: C, reg: 0.5}
    parameters: {params: {W1: [D, H], b1: [H], W2: [H, C], b2: [C]}}
    inputs: {X: [N, D], y: {shape: [N], labels: C}}
    points: {loss: 1, W2: 1, b2: 1, W1: 1, b1: 1}
  momentum:
    file: nn/optim.py
    kind: step
    answer: sgd_momentum
    inputs: {w: [N, D], dw: [N, D], config: {rate: 0.25, momentum: 0.75}}
    points: {w: 2}
