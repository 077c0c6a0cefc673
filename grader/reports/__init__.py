"""The views of a Report, one file each."""
