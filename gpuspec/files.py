"""Writing a file so that readers see the old content or the new, never a part."""

from __future__ import annotations

import os


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    if not os.path.basename(path) or (os.path.exists(path) and not os.path.isfile(path)):
        # A device or a pipe must be written to, not replaced, and a folder refused.
        with open(path, "wb") as stream:
            stream.write(data)
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".gpuspec-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as stream:
            if os.path.exists(target):
                # Renaming would get past the protection of a read-only file.
                open(target, "ab").close()
                os.chmod(draft, os.stat(target).st_mode)
            stream.write(data)
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
