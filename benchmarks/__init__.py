"""Measurements of the grader. docs/benchmarks.md has the commands and the figures."""
