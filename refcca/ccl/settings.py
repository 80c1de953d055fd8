"""The choices that the paper leaves open."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from refcca.ccl.attention import threshold
from refcca.ccl.membership import MembershipKind
from refcca.ccl.pseudo import ClusterRule
from refcca.ccl.scales import Scale, scale_vector
from refcca.errors import require_choice


@dataclass(frozen=True)
class Settings:
    """The choices that `fit` takes, checked."""

    delta: float = 0
    lam: float = 0.8
    membership: MembershipKind = "levels"
    scale: Scale | Literal["optimal"] = "optimal"
    clusters: ClusterRule = "maximal"

    def __post_init__(self) -> None:
        threshold("delta", self.delta)
        threshold("lam", self.lam)
        require_choice("membership", self.membership, get_args(MembershipKind))
        require_choice("clusters", self.clusters, get_args(ClusterRule))
        if isinstance(self.scale, str):
            require_choice("a scale that is not a number", self.scale, ("optimal",))

    def scale_among(self, width: int, optimal: int | None) -> int | tuple[int, ...] | None:
        """Return the scale to learn at. If none is consistent, the finest loses the least."""
        if isinstance(self.scale, str):
            chosen: int | tuple[int, ...] = optimal or 1
        else:
            K = scale_vector(self.scale, width)
            chosen = K if isinstance(self.scale, Iterable) else K[0]
        return None if self.membership == "minmax" else chosen
