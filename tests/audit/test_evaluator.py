"""The evaluator, judged by gcc, rustc and Python, and fuzzed in every language."""

import random
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gpuspec.audit import Skip, audit

NAME, RIGHT = "CL_DEVICE_NAME", 0x102B
DEFINITIONS = {
    "c": "const long long CL_DEVICE_NAME = {};",
    "h": "#define CL_DEVICE_NAME {}",
    "rs": "const CL_DEVICE_NAME: i64 = {};",
    "py": "CL_DEVICE_NAME = {}",
    "pyx": "cpdef enum:\n    CL_DEVICE_NAME = {}",
    "cs": "class A {{ const long CL_DEVICE_NAME = {}; }}",
    "java": "class A {{ static final long CL_DEVICE_NAME = {}; }}",
    "go": "package a\nconst CL_DEVICE_NAME = {}",
    "js": "const CL_DEVICE_NAME = {};",
    "jl": "const CL_DEVICE_NAME = {}",
}


def evaluate(folder, suffix, expressions):
    """What the audit makes of each expression; None where it computes nothing."""
    lines = [DEFINITIONS[suffix].format(expression) for expression in expressions]
    path = folder / f"source.{suffix}"
    path.write_text("\n".join(lines) + "\n")
    height = DEFINITIONS[suffix].count("\n") + 1
    found = {finding.line: finding.found for finding in audit(path).findings}
    return [found.get(height * (index + 1)) for index in range(len(lines))]


def random_expressions(suffixes, complement, casts):
    """Chains without brackets, so that precedence decides, and too short to overflow."""
    rng = random.Random(6)

    def operand():
        number = rng.choice([str, hex])(rng.randrange(1, 40)) + rng.choice(suffixes)
        return rng.choice(["{}", "{}", "({} + 1)", f"({complement}{{}})", *casts]).format(number)

    def chain():
        terms = [operand()]
        for _ in range(3):
            terms += [rng.choice("+-*|&^"), operand()]
        shift = f" {rng.choice(['<<', '>>'])} {rng.randrange(4)} + 1 {rng.choice('|&^')} 5"
        return " ".join(terms) + rng.choice(["", shift])

    return [chain() for _ in range(300)]


def printed_by(folder, compiler, name, program):
    if not shutil.which(compiler[0]):
        pytest.skip(f"{compiler[0]} is not installed")
    (folder / name).write_text(program)
    subprocess.run([*compiler, name, "-o", "judge"], cwd=folder, check=True)
    return [int(line) for line in subprocess.check_output(folder / "judge").split()]


@pytest.mark.parametrize("suffix", ["c", "h"])
def test_agrees_with_gcc(tmp_path, suffix):
    casts = ["(unsigned char)~{}", "(int)-{}", "(long long)({})"]
    expressions = random_expressions(["", "", "u", "LL"], "~", casts)
    expressions = [f"(long long)({expression})" for expression in expressions]
    prints = "".join(f'printf("%lld\\n", {expression});\n' for expression in expressions)
    program = f"#include <stdio.h>\nint main(void) {{ {prints} }}"
    expected = printed_by(tmp_path, ["gcc", "-w"], "judge.c", program)
    assert evaluate(tmp_path, suffix, expressions) == expected


def test_agrees_with_rustc(tmp_path):
    expressions = random_expressions(["_i64"], "!", ["(-{} as u8 as i64)"])
    prints = "".join(f'println!("{{}}", {expression});\n' for expression in expressions)
    expected = printed_by(tmp_path, ["rustc", "-Awarnings"], "judge.rs", f"fn main() {{{prints}}}")
    assert evaluate(tmp_path, "rs", expressions) == expected


def test_agrees_with_python(tmp_path):
    expressions = random_expressions([""], "~", ["-{} // 3", "-{} % 7", "{} ** 2"])
    for text, value in zip(expressions, evaluate(tmp_path, "py", expressions), strict=True):
        # The grammar ranks ^ above &, so the audit declines to compute the two side by side.
        assert value == eval(text) or (value is None and "^" in text and "&" in text)


@pytest.mark.parametrize(
    ("suffix", "expression", "value"),
    [
        ("c", "1 << 4 - 1", 8),
        ("jl", "1 << 4 - 1", 15),
        ("go", "1 << 4 - 1", 15),
        ("go", "7 &^ 2", 5),
        ("go", "int64(^uint32(0))", 0xFFFFFFFF),
        ("go", "math.MaxInt32", 0x7FFFFFFF),
        ("jl", "0x01 << 8", 0),
        ("jl", "2^3", 8),
        ("jl", "typemax(Cuint)", 0xFFFFFFFF),
        ("java", "0xFFFFFFFF", -1),
        ("java", "1 << 33", 2),
        ("java", "-1 >>> 28", 15),
        ("cs", "0xFFFFFFFF", 0xFFFFFFFF),
        ("cs", "010", 10),
        ("cs", "uint.MaxValue", 0xFFFFFFFF),
        ("js", "1 << 31", -(1 << 31)),
        ("js", "(1 << 30) * 4", 1 << 32),
        ("h", "UINT64_C(1) << 40", 1 << 40),
        ("h", "-7 / 2", -3),
        ("py", "1 / 1", None),
        ("py", "1.0", None),
    ],
)
def test_rules_of_each_language(tmp_path, suffix, expression, value):
    assert evaluate(tmp_path, suffix, [expression]) == [value]


@pytest.mark.parametrize("suffix", DEFINITIONS)
@pytest.mark.parametrize(
    "expression",
    ["1 << 99999999999", "1 % 0", "1 << -1", "9" * 5000, "(" * 900 + "1" + ")" * 900, "unknown"],
    ids=lambda text: text[:16],
)
def test_hopeless_values_are_counted(audited, suffix, expression):
    report = audited(f"a.{suffix}", DEFINITIONS[suffix].format(expression) + "\n")
    assert (report.checked, +report.skipped) == (0, {Skip.NOT_COMPUTED: 1})


@pytest.mark.parametrize(
    "macros",
    [
        "#define A B\n#define B A",
        "#define F(x) F(x)\n#define A F(1)",
        "#define F0(x) x\n#define A F40(1)\n"
        + "".join(f"#define F{n + 1}(x) (F{n}(x) + F{n}(x))\n" for n in range(40)),
    ],
    ids=["circle", "recursion", "bomb"],
)
def test_endless_macros_are_counted(audited, macros):
    report = audited("a.h", f"{macros}\n#define {NAME} A\n")
    assert +report.skipped == {Skip.NOT_COMPUTED: 1}


WORDS = r"""
0 1 -1 64 0x 0xFFu 09 1_0 1n 99999999999 é 'a' " ( ) { } [ ] + - * ** / // % << >> >>> | & ^ ~ !
? : :: . , ; = as new iota int u8 Self MAX typemax convert auto() enum const /* # \
CL_DEVICE_NAME CL_DEVICE_TYPE_GPU
"""
PIECES = st.sampled_from([*WORDS.split(), "\n", " "])


@pytest.mark.parametrize("suffix", DEFINITIONS)
@settings(max_examples=8)
@given(expressions=st.lists(st.lists(PIECES, max_size=9).map("".join), min_size=40, max_size=40))
def test_any_expression_gives_a_result(tmp_path_factory, suffix, expressions):
    folder = tmp_path_factory.mktemp("fuzz")
    for index, expression in enumerate([*expressions, RIGHT]):
        (folder / f"{index}.{suffix}").write_bytes(DEFINITIONS[suffix].format(expression).encode())
    report = audit(folder)
    assert report.files == len(expressions) + 1
    assert report.checked > len(report.findings)
    assert all(finding.message for finding in report.findings)
