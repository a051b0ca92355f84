import json
import shutil
import subprocess

import pytest

ALL_TRAITS = ["Clone", "Copy", "Debug", "Display", "PartialEq", "Eq", "Hash", "PartialOrd", "Ord"]


@pytest.fixture(scope="session")
def tool():
    """Run a compiler, or skip where it is absent."""

    def run(name, *arguments, must_pass=True):
        if not shutil.which(name):
            pytest.skip(f"{name} is not installed")
        done = subprocess.run([name, *map(str, arguments)], capture_output=True, encoding="utf-8")
        if must_pass:
            assert (done.returncode, done.stderr) == (0, ""), done.stderr[:4000]
        return done

    return run


@pytest.fixture(scope="session")
def export(cli):
    """Run `gpuspec export`, which must succeed, and return what it printed."""

    def run(*arguments):
        done = cli("export", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture
def spec(overlay):
    """Add an enum of the API `demo` to the test's overlay; variant n is on line n + 1."""

    def write(name, *variants, **fields):
        fields = {"api": "demo", "name": name, "repr": "u32", "traits": ALL_TRAITS} | fields
        lines = ",\n".join(json.dumps(variant, ensure_ascii=False) for variant in variants)
        text = f'{json.dumps(fields, ensure_ascii=False)[:-1]}, "variants": [\n{lines}]}}'
        return overlay(text, f"{fields['api']}/{name}.yaml")

    return write


@pytest.fixture(scope="session")
def awkward_texts():
    return [
        'say "hi" and \'bye\' """',
        "{} {0} {{ 7 * 7 }} {% raw %} %s %n",
        "back\\slash \\x41 \\u0041 \\N{DASH} ends in \\",
        "*/ #error out /* /*/ ??/",
        "two\nlines\r\nthree\rfour\ttab",
        "```\npanic!()\n``` [link] <b>",
        "\x1b[31m \u202egnp.exe \u00e9a \U0001f600",
        "",
    ]
