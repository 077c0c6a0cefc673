"""From an author's draws to cases. Each kind of exercise has a module here; kind.py lists them."""
