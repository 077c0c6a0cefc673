"""Numerical gradients with error bars. Knows no exercises."""
