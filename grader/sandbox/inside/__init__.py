"""All that runs beside student code. It imports nothing else of ours, and none of it is trusted."""
