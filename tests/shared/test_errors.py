from importlib import import_module

import pytest

from refcca.errors import MissingExtraError, needs_extra


def test_a_missing_extra_is_named():
    with pytest.raises(MissingExtraError, match=r"needs absent.*'draw' extra"), needs_extra("draw"):
        import_module("absent")
