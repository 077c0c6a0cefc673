"""Finding the faulty line by experiment: trace the student's values, and try small repairs. No mark depends on it."""
