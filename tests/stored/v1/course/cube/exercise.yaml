format: 1
title: Cube
kind: backward
forward: cube
answer: cube_backward
inputs: {x: [N]}
points: {dx: 2}
hints: [Use the power rule.]
mistakes:
  - {id: wrong-local-derivative, replace: "x**2", with: "x**3", try: Check the exponent.}
