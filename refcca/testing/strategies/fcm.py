"""Hypothesis strategies for fuzzy cognitive maps. They shrink towards few nodes and few edges."""

from typing import get_args

from hypothesis import strategies as st

from refcca import fcm

# Sums of eighths are exact in floating point, so no answer depends on the order of adding.
WEIGHTS = st.just(0.0) | st.sampled_from([1.0, -1.0]) | st.integers(-8, 8).map(lambda k: k / 8)
LEVELS = st.sampled_from([0.0, 1.0]) | st.integers(0, 8).map(lambda k: k / 8)
STEEPNESSES = st.sampled_from([1.0, 5.0, 2.0, 0.5])


def states(size: int) -> st.SearchStrategy[fcm.State]:
    """Generate states of so many nodes, with values from 0 to 1."""
    return st.tuples(*[LEVELS] * size)


def rules() -> st.SearchStrategy[fcm.Rule]:
    """Generate the three update rules."""
    return st.sampled_from(get_args(fcm.Rule))


def transfers() -> st.SearchStrategy[fcm.Transfer]:
    """Generate the four transfer functions, the smooth ones at several steepnesses."""
    smooth = STEEPNESSES.map(fcm.Sigmoid) | STEEPNESSES.map(fcm.Tanh)
    return smooth | st.sampled_from([fcm.Bivalent(), fcm.Trivalent()])


@st.composite
def cognitive_maps(draw: st.DrawFn, *, min_nodes: int = 1, max_nodes: int = 5) -> fcm.CognitiveMap:
    """Generate maps on c0, c1, ..., with self-loops and nodes that have no incoming edge."""
    # Nodes are picked from a full-sized map, so that shrinking can drop any one of them.
    whole = draw(st.tuples(*[st.tuples(*[WEIGHTS] * max_nodes)] * max_nodes))
    picked = draw(st.lists(st.sampled_from(range(max_nodes)), min_size=min_nodes, unique=True))
    weights = tuple(tuple(whole[i][j] for j in picked) for i in picked)
    return fcm.CognitiveMap(tuple(f"c{i}" for i in range(len(picked))), weights)


@st.composite
def networks(
    draw: st.DrawFn,
    *,
    model: fcm.Model | None = None,
    max_size: int = 3,
    steepness: st.SearchStrategy[float] = STEEPNESSES,
) -> fcm.Network:
    """Generate networks with up to `max_size` attributes and classes, of one model or of both."""
    kind: fcm.Model = model or draw(st.sampled_from(get_args(fcm.Model)))
    m, n = draw(st.integers(1, max_size)), draw(st.integers(2, max_size))
    height, width, offset = (m + n, n, m) if kind == "I" else (m, m + n, 0)
    weights = tuple(
        tuple(0.0 if i == offset + j else draw(WEIGHTS) for j in range(width))
        for i in range(height)
    )
    return fcm.Network(kind, weights, draw(steepness), draw(states(n)))
