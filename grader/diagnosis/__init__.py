"""Explains why an answer failed. Mistakes are recognised from its outputs, and never from its source."""
