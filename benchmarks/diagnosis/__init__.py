"""How often the diagnosis names the right mistake, on model-labelled sample submissions."""
