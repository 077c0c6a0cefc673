"""Turns an author's inputs into cases. Each kind of exercise has a module here, and registry.py lists them."""
