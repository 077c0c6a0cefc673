right: |
  import numpy as np

  # %%
  def compute_cost(A2, Y):
      m = Y.shape[1]
      positives = Y * np.log(A2)
      negatives = (1 - Y) * np.log(1 - A2)
      return float(-np.sum(positives + negatives) / m)
wrong:
  - about: "Puts the 1 - outside the log."
    slips:
      - replace: "negatives = (1 - Y) * np.log(1 - A2)"
        with: "negatives = (1 - Y) * (1 - np.log(A2))"
        at: ["negatives = (1 - Y) * (1 - np.log(A2))"]
        kinds: ["wrong-forward"]
