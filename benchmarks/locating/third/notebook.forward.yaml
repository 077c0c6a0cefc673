right: |
  import numpy as np
  from utils import *

  # %%
  def forward_propagation(X, parameters):
      cache = {}
      signal = X
      for layer, squash in (("1", np.tanh), ("2", sigmoid)):
          signal = parameters["W" + layer].dot(signal)
          signal = signal + parameters["b" + layer]
          signal = squash(signal)
          cache["A" + layer] = signal
      return signal, cache
wrong:
- about: Adds the bias after the activation.
  slips:
  - replace: |2
              signal = signal + parameters["b" + layer]
              signal = squash(signal)
    with: |2
              signal = squash(signal)
              signal = signal + parameters["b" + layer]
    at:
    - signal = squash(signal)
    - signal = signal + parameters["b" + layer]
    kinds:
    - wrong-forward
