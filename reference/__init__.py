"""Teaching code: numpy only. It knows nothing of the grader."""
