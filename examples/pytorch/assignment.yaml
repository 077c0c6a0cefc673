title: Your own backward passes in PyTorch
exercises:
  swish:
    file: functions.py
    kind: torch
    answer: Swish
    inputs: {x: [N, D]}
    points: {out: 1, dx: 2}
  linear:
    file: functions.py
    kind: torch
    answer: LinearFunction
    inputs: {x: [N, D], weight: [M, D], bias: [M]}
    points: {out: 1, dx: 1, dweight: 1, dbias: 1}
  scale:
    file: functions.py
    kind: torch
    answer: Scale
    init: {features: D}
    parameters: {gain: [D]}
    inputs: {x: [N, D]}
    points: {out: 1, dx: 1, dgain: 1}
