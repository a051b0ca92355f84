"""Check specs against live drivers and against the constants compiled into bindings."""

from gpuspec.verify.model import Driver, Evidence, Failure, Missing, Report, Result, Totals
from gpuspec.verify.run import Step, verify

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
