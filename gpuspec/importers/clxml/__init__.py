"""Read Khronos's cl.xml as typed enums."""

from gpuspec.importers.clxml.enums import read_clxml

__all__ = ["read_clxml"]
