"""Merge verify runs from any number of machines into one HTML page."""

from gpuspec.report.merge import Merged, merge_files
from gpuspec.report.page import render_page

__all__ = ["Merged", "merge_files", "render_page"]
