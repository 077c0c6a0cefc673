right: |
  import numpy as np


  def relu_forward(x):
      activated = np.where(x > 0, x, 0.0)
      return activated, activated


  def relu_backward(dout, cache):
      slope = np.zeros_like(cache)
      slope[cache > 0] = 1
      return slope * dout
wrong:
- about: Tests the saved output with >=, which is always true.
  slips:
  - replace: cache > 0
    with: cache >= 0
    at:
    - slope[cache >= 0] = 1
    kinds:
    - wrong-condition
    - wrong-local-derivative
    - activation-skipped
