import subprocess

import pytest

from gpuspec.spec.registry import Registry

WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror")
LANGUAGES = {"gcc": ("-std=c11", "-x", "c"), "g++": ("-std=c++17", "-Wold-style-cast", "-x", "c++")}


@pytest.fixture(params=LANGUAGES)
def run_c(request, tool, export, tmp_path):
    """Build and run the body of a main function against an export, and return its output."""

    def run(body, *arguments, before=""):
        export("c", *arguments, "--output", tmp_path / "enums.h")
        main = tmp_path / "main.c"
        includes = '#include "enums.h"\n' * 2 + "#include <assert.h>\n#include <stdio.h>\n"
        main.write_text(f"{before}\n{includes}int main(void) {{\n{body}\n}}\n")
        tool(request.param, *WARNINGS, *LANGUAGES[request.param], main, "-o", tmp_path / "main")
        return subprocess.run([tmp_path / "main"], capture_output=True, check=True).stdout.decode()

    return run


def test_the_whole_registry_has_its_widths_values_and_names(run_c):
    body, expected = [], []
    for enum in filter(None, (record.as_of(None) for record in Registry().enums())):
        if enum.is_string:
            continue
        name = enum.c_name or enum.name
        body.append(f'static_assert(sizeof({name}) == {enum.bits // 8}, "{name}");')
        for variant in enum.variants:
            suffix = "LL" if variant.value < 0 else "ULL"
            body.append(f'static_assert({variant.header_name} == {variant.value}{suffix}, "");')
        for member in enum.canonical().values():
            body.append(f"text = {name}_name({member.header_name}); puts(text ? text : none);")
            expected.append("-" if member.role else member.header_name)
    assert run_c('const char *text, *none = "-";\n' + "\n".join(body)).split() == expected


def test_an_old_version_compiles(run_c):
    body = "assert(!CUresourcetype_name(9)); puts(Profile_name(Profile_Full));"
    assert run_c(body, "--cuda", "11.7", "--opencl", "1.0") == "Full\n"


def test_every_width_holds_its_limits(run_c, spec):
    body, expected = [], []
    for repr_ in ["u8", "u16", "u32", "u64", "i8", "i16", "i32", "i64", "C"]:
        bits = 32 if repr_ == "C" else int(repr_[1:])
        low = 0 if repr_[0] == "u" else -(1 << bits - 1)
        values = {"Low": low, "High": low + (1 << bits) - 1}
        spec(f"E{repr_}", *({"name": k, "value": v} for k, v in values.items()), repr=repr_)
        folder = spec(
            f"F{repr_}", {"name": "Top", "value": 1 << bits - 1}, repr=repr_, kind="flags"
        )
        for type_, name, value in [*(("E", *item) for item in values.items()), ("F", "Top", None)]:
            type_, value = type_ + repr_, 1 << bits - 1 if value is None else value
            wide, form = ("long long", "lld") if value < 0 else ("unsigned long long", "llu")
            body.append(
                f"{{ const {type_} narrow = {type_}_{name}; const {wide} wide = narrow;"
                f' printf("%zu %{form} %s\\n", sizeof narrow, wide, {type_}_name(narrow)); }}'
            )
            expected.append(f"{bits // 8} {value} {name}")
    quiet = '#pragma GCC diagnostic ignored "-Wsign-conversion"\n'  # for `wide`, after the header
    output = run_c(quiet + "\n".join(body), "--specs", folder, "--api", "demo")
    assert output.splitlines() == expected


def test_a_prefix_lets_it_sit_beside_the_vendors_header(run_c):
    vendor = """
        typedef enum CUresourcetype_enum { CU_RESOURCE_TYPE_LINEAR = 2 } CUresourcetype;
        typedef unsigned cl_device_type;
        #define CL_DEVICE_TYPE_GPU (1 << 2)
    """
    body = """
        gs_CUresourcetype_enum ours = CU_RESOURCE_TYPE_LINEAR;
        assert(ours == gs_CU_RESOURCE_TYPE_LINEAR && gs_CL_DEVICE_TYPE_GPU == CL_DEVICE_TYPE_GPU);
        puts(gs_CUresourcetype_name(ours));
    """
    assert run_c(body, "--prefix", "gs_", before=vendor) == "CU_RESOURCE_TYPE_LINEAR\n"


def test_text_stays_text(run_c, spec, awkward_texts):
    texts = list(enumerate(awkward_texts))
    variants = ({"name": f"V{n}", "value": n, "display": t, "doc": t} for n, t in texts)
    spec("Plain", *variants, doc="".join(awkward_texts))
    folder = spec("Words", *({"name": f"V{n}", "value": f"<{t}"} for n, t in texts), repr="string")
    body = "\n".join(
        f'printf("%s%s%s", Plain_display({n}), Words_V{n}, Words_name(Words_V{n}));'
        for n, _ in texts
    )
    output = run_c(body, "--specs", folder, "--api", "demo")
    assert output == "".join(f"{text}<{text}V{n}" for n, text in texts)


def test_keywords_and_shared_names_are_kept_apart(run_c, spec):
    names = ["default", "static_assert", "SIZE_MAX", "NOT_FOUND"]
    spec("register", *({"name": name, "value": n} for n, name in enumerate(names)))
    spec("Status", {"name": "NOT_FOUND", "value": 7}, {"name": "A", "c_name": "new", "value": 8})
    folder = spec("Status", {"name": "Ok", "value": 9}, api="other")
    constants = [
        "register_default", "static_assert_", "SIZE_MAX_", "register_NOT_FOUND",
        "demo_Status_NOT_FOUND", "new_", "other_Status_Ok",
    ]  # fmt: skip
    body = "".join(f'printf("%u ", {constant});' for constant in constants)
    body += "register_ escaped = 0; puts(register_name(escaped));"
    output = run_c(body, "--specs", folder, "register", "demo.Status", "other.Status")
    assert output == "0 1 2 3 7 8 9 default\n"


@pytest.mark.parametrize(
    ("variant", "message"),
    [
        ({"name": "E_A"}, "the name E_A is also declared for"),
        ({"name": "name_", "c_name": "E_name"}, "the name E_name is also declared for"),
        ({"name": "B", "display": "a\0b"}, "cannot hold a NUL"),
    ],
)
def test_what_c_cannot_say_is_refused_with_its_line(cli, spec, variant, message):
    folder = spec("E", {"name": "A", "value": 1}, variant | {"value": 2})
    done = cli("export", "c", "E", "--specs", folder)
    assert (done.returncode, done.stdout) == (2, "")
    assert "E.yaml:3:1: " in done.stderr
    assert message in done.stderr
