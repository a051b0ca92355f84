"""Generate Rust, C, JSON and Python stubs from specs: one module and one template a target."""

from gpuspec.export.c import c_header
from gpuspec.export.model import json_model
from gpuspec.export.rust import rust_source
from gpuspec.export.stubs import stub_files

__all__ = ["c_header", "json_model", "rust_source", "stub_files"]
