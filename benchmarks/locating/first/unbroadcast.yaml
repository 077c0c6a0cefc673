right: |
  import numpy as np


  def unbroadcast(dout, shape):
      dx = dout
      while dx.ndim > len(shape):
          dx = dx.sum(axis=0)
      for i, n in enumerate(shape):
          if n == 1:
              dx = dx.sum(axis=i, keepdims=True)
      return dx
wrong:
- about: Removes only one new axis.
  slips:
  - replace: while dx.ndim
    with: if dx.ndim
    at:
    - 'if dx.ndim > len(shape):'
    kinds:
    - wrong-condition
    - wrong-axis
    - wrong-shape
- about: Drops the stretched axes instead of keeping them.
  slips:
  - replace: dx.sum(axis=i, keepdims=True)
    with: dx.sum(axis=i)
    at:
    - dx = dx.sum(axis=i)
    kinds:
    - wrong-shape
    - wrong-axis
