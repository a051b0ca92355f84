"""The constants compiled into pyopencl and cuda-python."""


def compiled_constant(api: str, name: str) -> int | None:
    """The binding's number for a header name, if it has one."""
    return None
