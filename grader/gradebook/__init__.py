"""A term's students, submissions and results, and the policy that turns them into marks.

The functions take a connection from `Gradebook.reading()` or `.writing()`, so that several share a transaction.
"""
