title: A power
kind: backward
forward: power
answer: power_backward
inputs: {x: [N]}
points: {dx: 2}
variants: {pool: 3, level: plain, levels: [plain, shifted]}
