from unittest.mock import ANY

import pytest

from refcca import fast, fca
from refcca.examples.multilevel import TABLE_2
from refcca.sequences import LazySequence


class Squares(LazySequence):
    def __init__(self, count):
        self.count = count

    def __len__(self):
        return self.count

    def _item(self, index):
        return index**2


def test_it_indexes_like_a_tuple():
    assert (Squares(4)[-1], Squares(4)[::-2]) == (9, (9, 1))
    with pytest.raises(IndexError):
        Squares(4)[4]


def test_it_compares_like_a_tuple():
    assert Squares(3) == (0, 1, 4)
    assert Squares(3) == ANY
    for other in [(0, 1), (0, 1, 5), {0, 1, 4}]:
        assert Squares(3) != other


def test_equal_lattices_of_the_two_engines_hash_alike():
    assert len({fca.lattice(TABLE_2), fast.lattice(TABLE_2)}) == 1


def test_it_shows_ten_items():
    assert repr(Squares(3)) == "(0, 1, 4)"
    assert repr(Squares(12)) == "(0, 1, 4, 9, 16, 25, 36, 49, 64, 81, ... and 2 more)"
