title: Backpropagation with lists
starter: starter
exercises:
  backprop:
    file: network.py
    kind: network
    answer: Network
    methods: backprop
    forward: feedforward
    loss: half-squared-error
    init: {sizes: {value: [D, H, M]}}
    parameters: {weights: [[H, D], [M, H]], biases: [[H, 1], [M, 1]]}
    inputs: {x: [D, 1], y: [M, 1]}
    gradients: {nabla_b: biases, nabla_w: weights}
    points: {nabla_b: 2, nabla_w: 2}
    equivalent:
      - {replace: "delta @", with: "delta *", because: "a column times a row, either way"}
  adam:
    file: network.py
    kind: step
    answer: adam
    inputs:
      w: [N, D]
      dw: [N, D]
      m: [N, D]
      v: {shape: [N, D], positive: true}
      t: {counts_from: 1}
      settings: {rate: 0.25, beta1: 0.75, beta2: 0.5, eps: 0.125}
    points: {w: 2, m: 1, v: 1}
