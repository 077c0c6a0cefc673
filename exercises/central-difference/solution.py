from collections.abc import Callable


def slope(f: Callable[[float], float], x: float, h: float) -> float:
    return (f(x + h) - f(x - h)) / (2 * h)


def gradient(f: Callable[[list[float]], float], xs: list[float], h: float) -> list[float]:
    def along(i: int) -> Callable[[float], float]:
        return lambda x: f([*xs[:i], x, *xs[i + 1 :]])

    return [slope(along(i), x, h) for i, x in enumerate(xs)]
