"""A class of submissions, in parallel and resumable."""
