import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from gpuspec.spec import BUNDLED_SPECS

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep the user's own overlays and cache out of the tests."""
    cache = tempfile.TemporaryDirectory(prefix="gpuspec-cache-")
    config.add_cleanup(cache.cleanup)
    os.environ["GPUSPEC_CACHE_DIR"] = cache.name
    os.environ.pop("GPUSPEC_PATH", None)


def _run(*arguments, env=None, cwd=None):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | {name: str(value) for name, value in (env or {}).items()},
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )


@pytest.fixture(scope="session")
def cli():
    """Run the gpuspec command in a new process."""
    return lambda *arguments, **options: _run("-m", "gpuspec", *arguments, **options)


@pytest.fixture(scope="session")
def python():
    """Run Python code in a new process."""
    return lambda code, **options: _run("-c", code, **options)


@pytest.fixture
def overlay(tmp_path):
    """Write a spec into this test's overlay folder, and return the folder."""

    def write(text, name="Spec.yaml"):
        path = tmp_path / "overlay" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / "overlay"

    return write


@pytest.fixture
def edited(overlay):
    """An overlay folder holding a bundled spec with some of its values changed."""

    def edit(spec, values):
        text = Path(BUNDLED_SPECS, f"{spec}.yaml").read_text(encoding="utf-8")
        for variant, value in values.items():
            text, changes = re.subn(
                rf"(name: {variant},[^\n]*?\bvalue: )[^,}}]+", rf"\g<1>{value}", text, count=1
            )
            assert changes, f"{spec} has no variant {variant} with a value"
        return overlay(text, f"{Path(spec).name}.yaml")

    return edit
