right: |
  import numpy as np


  def linear_backward(dout, x, W, b):
      # I could not see the transposes so I wrote out the sums
      N, I = x.shape
      O = len(b)
      dx = np.zeros((N, I))
      dW = np.zeros((I, O))
      db = np.zeros(O)
      for n in range(N):
          for o in range(O):
              db[o] += dout[n, o]
              for i in range(I):
                  dx[n, i] += dout[n, o] * W[i, o]
                  dW[i, o] += dout[n, o] * x[n, i]
      return dx, dW, db
wrong:
- about: Indexes the weights the wrong way round.
  slips:
  - replace: '* W[i, o]'
    with: '* W[o, i]'
    at:
    - dx[n, i] += dout[n, o] * W[o, i]
    kinds:
    - misplaced-transpose
    - wrong-index
- about: The bias's sum sits in the innermost loop, so it is counted once per input.
  slips:
  - replace: |-
      db[o] += dout[n, o]
                  for i in range(I):
    with: |-
      for i in range(I):
                      db[o] += dout[n, o]
    at:
    - db[o] += dout[n, o]
    kinds:
    - wrong-scale
