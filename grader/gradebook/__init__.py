"""A term's students, submissions and results as they are stored. The rules are in term/.

The functions take a connection from `Gradebook.reading()` or `.writing()`, so that several share a transaction.
"""
