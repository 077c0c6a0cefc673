"""For each way to exercise code, its cases; and the one judge of them all."""
