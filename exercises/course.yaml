format: 1
title: Backpropagation
assignments:
  - id: scalars
    title: Scalars
    exercises: [mul-backward, fix-accumulation]
  - id: engine
    title: The engine
    exercises: [own-engine]
  - id: arrays
    title: Arrays
    exercises: [place-the-transpose]
  - id: network
    title: A network
    exercises: [two-layer-net, gradient-checker]
  - id: deep-layers
    title: Deep layers
    exercises: [batch-norm]
