import inspect
from itertools import product
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refcca import Context, LimitError, fast, fca, multilevel
from refcca.examples.multilevel import TABLE_3
from refcca.testing.strategies import WORD_BOUNDARIES, contexts, large_contexts


@st.composite
def changes(draw, olds):
    """A context, and one with some columns dropped, redrawn or added, all shuffled."""
    old = draw(olds)
    random = draw(st.randoms(use_true_random=True))
    columns = {m: column for m, column in old.columns.items() if random.random() < 0.8}
    for m in draw(st.lists(st.sampled_from(["m0", "x", "y"]), unique=True)):
        columns[m] = [g for g in old.objects if random.random() < 0.5]
    shuffled = dict(random.sample(list(columns.items()), len(columns)))
    return old, Context.from_columns(shuffled, random.sample(old.objects, len(old.objects)))


@given(contexts() | large_contexts())
def test_concepts_and_covers_match_the_oracle(context):
    assert fast.concepts(context) == fca.concepts(context)
    assert fast.lattice(context) == fca.lattice(context)


@pytest.mark.parametrize(("height", "width"), list(product(WORD_BOUNDARIES, repeat=2)))
@settings(max_examples=3)
@given(seed=st.integers())
def test_every_word_boundary(height, width, seed):
    random = Random(seed)
    old = Context.from_matrix(
        [[random.random() < 0.06 for _ in range(width)] for _ in range(height)]
    )
    new = multilevel.generalize(old, [0, width - 1], "merged")
    assert fast.lattice(old) == fca.lattice(old)
    assert fast.update_concepts(fast.concepts(old), old, new) == fca.concepts(new)
    assert fast.update_concepts(fast.concepts(new), new, old) == fca.concepts(old)


@given(changes(contexts() | large_contexts()))
def test_any_update_matches_a_rebuild(change):
    old, new = change
    expected = fca.concepts(new)
    assert multilevel.update_concepts(fast.concepts(old), old, new) == expected
    assert fast.update_concepts(fca.concepts(old)[::-1], old, new) == expected
    updated = fast.update_concepts(fast.concepts(old), old, new)
    assert updated == expected
    assert fast.update_concepts(updated, new, old) == fca.concepts(old)


@given(changes(contexts() | large_contexts()), st.integers(1, 5), st.integers(0, 2))
@settings(max_examples=20)
def test_batches_may_end_anywhere(change, size, support):
    old, new = change
    support = min(support, len(old.objects))
    with patch("refcca.fast.search._WORDS_PER_BATCH", size):
        assert fast.lattice(old, min_support=support) == fca.lattice(old, min_support=support)
        assert fast.update_concepts(fast.concepts(old), old, new) == fca.concepts(new)


def test_a_packed_result_reads_like_a_tuple():
    packed, plain = fast.concepts(TABLE_3), fca.concepts(TABLE_3)
    assert (packed[-1], packed[1:7:2], repr(packed)) == (plain[-1], plain[1:7:2], repr(plain))
    assert packed != plain[::-1]
    assert packed != plain[:-1]
    with pytest.raises(IndexError):
        packed[10]


def test_the_limit_is_exact():
    assert len(fast.concepts(TABLE_3, limit=10)) == 10
    with pytest.raises(LimitError):
        fast.lattice(TABLE_3, limit=9)


@pytest.mark.parametrize("oracle", [fca.concepts, fca.lattice, multilevel.update_concepts])
def test_signatures_match(oracle):
    twin = getattr(fast, oracle.__name__)
    assert inspect.signature(twin, eval_str=True) == inspect.signature(oracle, eval_str=True)
