"""How often `check_gradient` errs, on cases chosen to be hard."""
