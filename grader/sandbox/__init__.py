"""Runs code and reports facts. Knows nothing of marks. docs/security.md says who runs where."""
