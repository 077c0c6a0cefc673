def sgd_momentum(w, dw, config):
    """Returns (next w, config). Keep the velocity in config, starting from 0."""
    # BEGIN SOLUTION
    config["velocity"] = config["momentum"] * config.get("velocity", 0) - config["rate"] * dw
    return w + config["velocity"], config
    # END SOLUTION
