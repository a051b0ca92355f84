import contextlib
import io
import json
from types import SimpleNamespace

import pytest

from gpuspec.cli.main import main
from gpuspec.spec.registry import read_folder


class Library:
    """A header of the user's own, and the folder that it is imported into."""

    def __init__(self, root):
        self.root = root
        self.specs = root / "specs"

    def attempt(self, source, *options, name="mylib.h"):
        header = self.root / name
        header.write_bytes(source if isinstance(source, bytes) else source.encode())
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = main(["import", str(header), "--into", str(self.specs), *map(str, options)])
        return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())

    def take(self, source, *options, name="mylib.h"):
        """Import, and see that doing so again changes nothing."""
        result = self.attempt(source, *options, name=name)
        assert result.status == 0, result.err
        before = self.files()
        again = self.attempt(source, *options, "--format", "json", name=name)
        assert json.loads(again.out)["changes"] == []
        assert self.files() == before
        return result

    def files(self):
        return {path: path.read_bytes() for path in self.specs.rglob("*") if path.is_file()}

    def write(self, text, name="color.yaml"):
        path = self.specs / "mylib" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def enum(self, name):
        return next(record for record in read_folder(self.specs) if record.name == name)

    def values(self, name, version=None):
        view = self.enum(name).as_of(version)
        return view and {variant.name: variant.value for variant in view.variants}


@pytest.fixture(scope="session")
def library_in():
    pytest.importorskip("clang", reason="needs libclang: pip install 'gpuspec[import]'")
    return Library


@pytest.fixture
def library(library_in, tmp_path):
    return library_in(tmp_path)
