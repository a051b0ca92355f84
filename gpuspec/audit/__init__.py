"""Check the CUDA and OpenCL constants in anybody's source code against the specs."""

from gpuspec.audit.results import AuditReport, Finding, Skip, Verdict
from gpuspec.audit.running import audit

__all__ = ["AuditReport", "Finding", "Skip", "Verdict", "audit"]
