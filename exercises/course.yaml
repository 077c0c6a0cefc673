format: 1
title: Backpropagation
assignments:
  - id: scalars
    title: Scalars
    exercises:
      - chain-rule-by-hand
      - central-difference
      - mul-backward
      - fix-accumulation
      - scalar-activations
      - power-and-division
  - id: engine
    title: The engine
    exercises:
      - record-the-graph
      - topological-order
      - backward-sweep
      - zero-the-gradients
      - forward-mode
      - own-engine
  - id: arrays
    title: Arrays
    exercises:
      - elementwise-activations
      - place-the-transpose
      - unbroadcast
      - reductions
      - reshape-and-permute
      - batched-matmul
      - embedding-lookup
  - id: network
    title: A network
    exercises:
      - squared-error
      - softmax-cross-entropy
      - two-layer-net
      - gradient-checker
      - dropout
      - find-the-bug
      - train-it
  - id: deep-layers
    title: Deep layers
    exercises:
      - batch-norm
      - layer-norm
      - conv2d
      - max-pool
      - rnn-through-time
      - attention
      - tensor-engine
