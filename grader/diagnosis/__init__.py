"""A key and an observation into findings. Mistakes are known by behaviour; source only supplies a line."""
