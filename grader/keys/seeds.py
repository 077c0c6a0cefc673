"""The seeds that `verify` tries. They are fixed, so that a failure can be repeated."""

_PREFIX = "verify-"


def trial_seed(number: int) -> str:
    return f"{_PREFIX}{number}"


def is_trial(seed: str) -> bool:
    return seed.startswith(_PREFIX)
