"""Experiments on a wrong answer: tracing its values, and running it with one small edit. Nothing here judges."""
