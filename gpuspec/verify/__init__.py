"""Check specs against live drivers and against the constants compiled into bindings."""

from typing import TYPE_CHECKING, Any

from gpuspec.verify.model import Driver, Evidence, Failure, Missing, Report, Result, Step, Totals

if TYPE_CHECKING:
    from gpuspec.verify.run import verify

__all__ = [
    "Driver",
    "Evidence",
    "Failure",
    "Missing",
    "Report",
    "Result",
    "Step",
    "Totals",
    "verify",
]


def __getattr__(name: str) -> Any:
    # Every worker imports this package, and needs nothing of the parent's side.
    if name != "verify":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from gpuspec.verify.run import verify

    return verify
