"""The ways in which an explanation can fail."""

from enum import Enum


class Kind(Enum):
    UNPARSED = "unparsed"
    FALSE = "false"
    UNSHOWN = "not shown in the lines"
    MISLEADING = "misleading"
    DISPUTED = "disputed by the engine"


class Fault(Exception):
    """`reason` is the same for all faults of a sort, and `detail` gives this one's facts."""

    def __init__(self, kind: Kind, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.kind, self.reason, self.detail = kind, reason, detail


def require(holds: object, reason: str, detail: str = "", kind: Kind = Kind.FALSE) -> None:
    if not holds:
        raise Fault(kind, reason, detail)


def shown(holds: object, reason: str) -> None:
    require(holds, reason, kind=Kind.UNSHOWN)


def counted(said: int, squares: int, what: str) -> None:
    found = squares.bit_count()
    require(said == found, f"wrong count of {what}", f"{found}, not {said}")
