import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def ring(count):
    """Points in columns, labelled 1 outside the unit circle."""
    X = np.random.default_rng(0).normal(size=(2, count))
    return X, (np.linalg.norm(X, axis=0, keepdims=True) > 1).astype(int)
