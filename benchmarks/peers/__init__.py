"""The same submissions through five other graders and through ours, in one run."""
