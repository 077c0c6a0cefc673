right: |
  import numpy as np


  def dropout_forward(x, p, training, rng):
      if not training:
          return x, {"train": False}
      keep = 1 - p
      alive = rng.random(x.shape) < keep
      out = x * alive / keep
      return out, {"train": True, "alive": alive, "keep": keep}


  def dropout_backward(dout, cache):
      if not cache["train"]:
          return dout
      dx = dout * cache["alive"]
      dx = dx / cache["keep"]
      return dx
wrong:
  - about: "Recovers the mask from the output, which loses surviving zeros."
    slips:
      - replace: "return out, {\"train\": True, \"alive\": alive, \"keep\": keep}"
        with: "return out, {\"train\": True, \"alive\": out != 0, \"keep\": keep}"
        at: ["return out, {\"train\": True, \"alive\": out != 0, \"keep\": keep}"]
        kinds: ["mask-not-kept"]
  - about: "Keeps with probability p, and does not scale going back."
    slips:
      - replace: "alive = rng.random(x.shape) < keep"
        with: "alive = rng.random(x.shape) < p"
        at: ["alive = rng.random(x.shape) < p"]
        kinds: ["wrong-mask", "wrong-variable", "wrong-condition"]
      - replace: "    dx = dx / cache[\"keep\"]\n"
        with: ""
        at: ["dx = dout * cache[\"alive\"]", "return dx"]
        kinds: ["wrong-scale"]
