right: |
  import numpy as np
  from utils import *

  # %%
  def log_likelihood(p, labels):
      positives = np.dot(labels, np.log(p).T)
      negatives = np.dot(1 - labels, np.log(1 - p).T)
      return (positives + negatives).item()

  # %%
  def compute_cost(A2, Y):
      return -log_likelihood(A2, Y) / A2.shape[1]
wrong:
- about: Weights both terms by the labels.
  slips:
  - replace: np.dot(1 - labels,
    with: np.dot(labels,
    at:
    - negatives = np.dot(labels, np.log(1 - p).T)
    kinds:
    - wrong-forward
    - wrong-variable
