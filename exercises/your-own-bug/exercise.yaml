title: Your own bug
kind: backward
forward: block_forward
answer: block_backward
points: {gradients: 6}  # one check, or the starter would earn the gradients that its bug does not reach
variants: {pool: 5, level: medium, levels: [easy, medium, hard]}
hints:
  - Do not start by reading. Check each of the returned gradients against a central difference.
  - A bug spoils every gradient behind it, and none in front of it. So it lies after the last one that is right.
  - Cover the backward pass, and work out the suspect lines yourself from the forward pass. Then compare.
