"""YAML files into a validated course. A course is trusted code."""
