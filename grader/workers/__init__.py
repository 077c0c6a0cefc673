"""The processes that grade, here or on a cluster, and a queue that shares them fairly."""
