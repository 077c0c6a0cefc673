right: |
  import numpy as np

  H = 1e-5


  def numeric(f, x):
      g = np.zeros(x.shape)
      for idx in np.ndindex(x.shape):
          e = np.zeros(x.shape)
          e[idx] = H
          g[idx] = (f(x + e) - f(x - e)) / (2 * H)
      return g


  def gradient_is_right(loss, x, claimed):
      measured = numeric(lambda p: loss(p, training=False), x)
      gap = np.abs(measured - claimed)
      size = np.maximum(np.abs(measured), np.abs(claimed))
      return bool(np.all(gap <= 0.01 * size))
wrong:
  - about: "Forgets the absolute value of the error."
    slips:
      - replace: "gap = np.abs(measured - claimed)"
        with: "gap = measured - claimed"
        at: ["gap = measured - claimed"]
        kinds: ["incomplete-check", "wrong-condition"]
  - about: "Leaves dropout on."
    slips:
      - replace: "measured = numeric(lambda p: loss(p, training=False), x)"
        with: "measured = numeric(loss, x)"
        at: ["measured = numeric(loss, x)"]
        kinds: ["randomness-left-on", "rejects-everything"]
