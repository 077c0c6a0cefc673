title: A shallow network
provided: [utils.py]
exercises:
  forward:
    file: Shallow network.ipynb
    kind: output
    answer: forward_propagation
    inputs: &network
      X: [D, N]
      parameters: {W1: [H, D], b1: [H, 1], W2: [1, H], b2: [1, 1]}
    returns: [A2, cache]
    points: {A2: 2}
  cost:
    file: Shallow network.ipynb
    kind: output
    answer: compute_cost
    inputs: {A2: {shape: [1, N], between: [0, 1]}, Y: &labels {shape: [1, N], labels: 2}}
    points: {cost: 1}
  backward:
    file: Shallow network.ipynb
    kind: pair
    answer: [forward_propagation, backward_propagation]
    loss: compute_cost
    inputs: {<<: *network, Y: *labels}
    points: {dW2: 1, db2: 1, dW1: 1, db1: 1}
    equivalent:
      - {replace: ".T @ dZ2", with: ".T * dZ2", because: "a column times a row, either way"}
  update:
    file: Shallow network.ipynb
    kind: step
    answer: update_parameters
    inputs:
      parameters: {W1: [H, D], b1: [H, 1], W2: [1, H], b2: [1, 1]}
      grads: {dW1: [H, D], db1: [H, 1], dW2: [1, H], db2: [1, 1]}
      rate: 0.25
    points: {parameters: 1}
