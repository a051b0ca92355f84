"""Turn C headers and Khronos's cl.xml into spec files."""
