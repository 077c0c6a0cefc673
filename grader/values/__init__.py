"""Outputs, arrays and trees of them: reading, comparing and rearranging."""
