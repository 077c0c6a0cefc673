"""`check_gradient` gives the cause and the line in anybody's code, whatever its conventions."""

import linecache
import pickle
import sys

import numpy as np
import pytest

import grader

RNG = np.random.default_rng(0)
X, PARAMETERS = RNG.normal(size=(4, 3)), {"W": RNG.normal(size=(3, 2)), "b": RNG.normal(size=2)}


def faulty(result):
    return linecache.getline(__file__, result.line).strip()


def standardise(x, gamma, eps):
    centred = x - x.mean(axis=0)
    std = np.sqrt((centred**2).mean(axis=0) + eps)
    return gamma * centred / std, (centred / std, std, gamma)


def standardise_backward(dout, cache):
    xhat, std, gamma = cache
    dxhat = dout * gamma
    shift = dxhat.mean(axis=1, keepdims=True)
    dx = (dxhat - shift - xhat * (dxhat * xhat).mean(axis=0)) / std
    return dx, (dout * xhat).sum(axis=0)


def layer(p, x):
    return np.tanh(x @ p["W"] + p["b"])


def layer_backward(dout, p, x):
    dz = dout * (1 - layer(p, x) ** 2)
    return {"W": x.T @ dz, "b": dz.sum(axis=0)}, dz @ p["W"].T


def test_a_pair_with_a_cache_gets_its_line_and_its_mistake():
    result = grader.check_gradient(standardise, standardise_backward, X, np.array([1.0, -2, 0.5]), 1e-3)
    assert (result.verdict, result.mistake) == ("wrong", "wrong-axis")
    assert faulty(result).startswith("shift = ")
    assert "is the first that is wrong" in str(result)
    assert pickle.loads(pickle.dumps(result)) == result


def test_every_array_of_a_dict_is_checked():
    def nonsense(dout, p, x):
        gradients, dx = layer_backward(dout, p, x)
        return gradients | {"b": np.ones(2)}, dx

    assert grader.check_gradient(layer, layer_backward, PARAMETERS, X).verdict == "right"
    result = grader.check_gradient(layer, nonsense, PARAMETERS, X)
    assert (result.verdict, result.input) == ("wrong", 0)
    assert "['b']" in result.message


def test_a_setting_is_said_to_be_unchecked():
    result = grader.check_gradient(lambda x, k: k * x, lambda dout, x, k: (k * dout, None), X, 0.5)
    assert result.verdict == "right"
    assert "not checked: input 1" in result.message


@pytest.mark.parametrize(("slope", "verdict"), [(2, "right"), (2.2, "wrong")])
def test_half_precision(slope, verdict):
    assert grader.check_gradient(np.square, lambda dout, x: slope * x * dout, X.astype(np.float16)).verdict == verdict


def test_the_search_works_deep_in_a_stack_and_leaves_its_limit_as_it_was():
    def line_from(depth):
        if depth:
            return line_from(depth - 1)
        return grader.check_gradient(standardise, standardise_backward, X, np.ones(3), 1e-3).line

    limit = sys.getrecursionlimit()
    assert line_from(500)
    assert sys.getrecursionlimit() == limit


def test_the_search_leaves_the_caller_s_function_as_it_was():
    code = standardise_backward.__code__
    assert grader.check_gradient(standardise, standardise_backward, X, np.ones(3), 1e-3).line
    assert standardise_backward.__code__ is code


def swish_backward(dout, x):
    s = x.sigmoid()
    return dout * (s - x * s * (1 - s))


@pytest.mark.torch
def test_torch_functions():
    import torch

    x = torch.tensor(X, dtype=torch.float32)
    assert grader.check_gradient(torch.sin, lambda dout, x: dout * x.cos(), x).verdict == "right"
    assert faulty(grader.check_gradient(torch.nn.functional.silu, swish_backward, x)).startswith("return dout")
