"""For the author of a course: scaffold an exercise, prove it, and hand it out."""
