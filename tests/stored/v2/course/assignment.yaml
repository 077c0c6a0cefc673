format: 1
title: A stored assignment
provided: [nn/__init__.py]
exercises:
  square:
    file: nn/layers.py
    kind: pair
    answer: [square_forward, square_backward]
    inputs: {x: [N]}
    points: {out: 1, dx: 2}
  norm:
    file: nn/net.py
    kind: network
    answer: Norm
    parameters: {params: {w: [N]}}
    inputs: {x: [N]}
    points: {loss: 1, w: 2}
questions:
  - id: why
    title: Why the factor is 2
    points: 2
    rubric: [{id: rule, says: Names the power rule, points: 2}]
  - {id: style, title: Style, code: norm, points: 1}
