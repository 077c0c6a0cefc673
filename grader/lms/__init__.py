"""The formats of outside systems, one file each."""
