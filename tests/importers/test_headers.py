"""What `gpuspec import` makes of a header that it sees for the first time."""

import pytest

import gpuspec


def test_a_header_becomes_importable_enums(library, cli):
    header = library.root / "mylib.h"
    header.write_text("typedef enum color_e { RED, GREEN = 5, BLUE, OTHER = BLUE << 2 | 1 } color;")
    result = cli("import", header, "--into", library.specs)
    assert (result.returncode, result.stderr) == (0, "")
    assert "mylib.color: new" in result.stdout
    assert cli("validate", library.specs).returncode == 0
    specs = gpuspec.load(library.specs).mylib
    assert specs.color is specs.color_e
    assert {m.name: m.value for m in specs.color} == {"RED": 0, "GREEN": 5, "BLUE": 6, "OTHER": 25}


def test_a_first_import_claims_no_since(library):
    library.take("enum color { RED };", "--release", "2.0")
    library.take("enum shape { ROUND };", "--release", "2.0", "--api", "mylib", name="shapes.h")
    assert b"since" not in b"".join(library.files().values())


@pytest.mark.parametrize(
    ("declaration", "repr_", "value"),
    [
        ("enum E { A = 3 };", "u32", 3),
        ("enum E { A = -3 };", "i32", -3),
        ("enum E { A = 0xFFFFFFFF };", "u32", 2**32 - 1),
        ("enum E { A = 0xFFFFFFFFFFFFFFFFull };", "u64", 2**64 - 1),
        ("enum class E : uint8_t { A = 255 };", "u8", 255),
        ("enum class E : int16_t { A = -2 };", "i16", -2),
        ("enum class E { A = 'x' };", "i32", 120),
    ],
)
def test_width_and_sign_are_the_compilers(library, declaration, repr_, value):
    library.take(f"#include <stdint.h>\n{declaration}", name="mylib.hpp")
    assert (library.enum("E").repr, library.values("E")) == (repr_, {"A": value})


def test_aliases_markers_and_bit_sets_are_recognised(library):
    library.take("""
        enum op { OP_ADD, OP_PLUS = OP_ADD, OP_FLOAT_MAX, OP_KEY_MASK = 3, OP_COUNT };
        #define OP_SUM OP_ADD
        #define OP_ADD OP_ADD
        enum mode { M_READ = 1 << 0, M_WRITE = 1 << 1, M_IO_MASK = 3, M_TOP = 1 << 31 };
    """)
    op, mode = library.enum("op"), library.enum("mode")
    assert {v.name: v.alias_of or v.role for v in op.variants} == {
        "OP_ADD": None,
        "OP_PLUS": "OP_ADD",
        "OP_FLOAT_MAX": None,
        "OP_KEY_MASK": None,
        "OP_COUNT": "sentinel",
        "OP_SUM": "OP_ADD",
    }
    assert (op.kind, mode.kind) == ("enum", "flags")
    assert mode.variant("M_IO_MASK").role == "mask"
    assert mode.variant("M_TOP").value == 0x80000000


def test_cxx_scopes_and_names_that_python_or_yaml_reserve(library):
    source = """
        namespace lib { struct File { enum class Type { None, value, ON, _X_ }; };
                        struct Pipe { enum Type { In }; }; }
        extern "C" { enum Plain { NO }; }
    """
    library.take(source, "--language", "c++")
    assert library.values("lib_File_Type") == {"None_": 0, "value_": 1, "ON": 2, "X": 3}
    assert library.values("lib_Pipe_Type") == {"In": 0}
    assert '"NO"' in (library.specs / "mylib" / "Plain.yaml").read_text()


MACROS = """
    enum { LIMIT = 9 };
    enum color { RED };
    #define OPEN {
    #define BEGIN OPEN
    #define MY_O_NAME "text"
    #define MY_O_RATIO 1.5
    #define MY_O_NULL ((void *)0)
    #define MY_O_CALL(x) 1
    #define MY_O_READ /* first */ (1u << 0)
    #define MY_O_WRITE (MY_O_READ << 1)
"""


def test_macros_without_a_group_are_named(library):
    assert "LIMIT, MY_O_READ, MY_O_WRITE; group them with --defines" in library.take(MACROS).err


def test_defines_groups_integer_macros_and_is_remembered(library):
    library.take(MACROS, "--defines", "OpenFlags=MY_O_*")
    assert library.values("OpenFlags") == {"MY_O_READ": 1, "MY_O_WRITE": 2}
    assert library.enum("OpenFlags").kind == "flags"
    library.take(MACROS.replace("<< 1", "<< 3"), "--release", "2.0")
    assert library.values("OpenFlags") == {"MY_O_READ": 1, "MY_O_WRITE": 8}


def test_own_includes_count_and_foreign_ones_do_not(library, tmp_path_factory):
    foreign = tmp_path_factory.mktemp("foreign")
    (foreign / "other.h").write_text("enum other { BASE = 40 };")
    (library.root / "part.h").write_text("enum part { PART = BASE + STEP };")
    source = '#include <stdlib.h>\n#include <other.h>\n#include "part.h"\n'
    library.take(source, "-I", foreign, "-DSTEP=2")
    assert [path.name for path in library.files()] == ["part.yaml"]
    assert library.values("part") == {"PART": 42}


@pytest.mark.parametrize(
    "source",
    [
        b"\xef\xbb\xbfenum color {\r\n\tRED = 1, // caf\xc3\xa9\r\n};",
        b'#define WHO "Jos\xe9"\nenum color { RED /* caf\xe9 */ = 1 };',
        b"#define LIST(X) X(RED, 1)\n#define ITEM(n, v) n = v,\nenum color { LIST(ITEM) };",
    ],
)
def test_headers_as_people_write_them(library, source):
    library.take(source, "--api", "mylib", name="my é lib.h")
    assert library.values("color") == {"RED": 1}


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("enum a { A };\nenum b { B = };", (), "mylib.h:2:14: error: expected expression"),
        ('#include "absent.h"\nenum a { A };', (), "'absent.h' file not found"),
        ("enum class a { A };", (), "--language c++"),
        ("enum a { A };".encode("utf-16"), (), "UTF-16"),
        (bytes(range(256)), (), "do not compile"),
        (b'#error caf\xe9\n#include "caf\xe9.h"', (), "do not compile"),
        ("#define ONE 1", (), "no named enum"),
        ("enum a { A };", ("--defines", "B=NOPE_*"), "no integer macro matches NOPE_*"),
        ("enum a { A };", ("--defines", "NOPE_*"), "NAME=PATTERN"),
        ("enum a { A };", ("--release", "new"), "such as 2.0"),
        ("enum a { A };", ("--api", "../up"), "lower-case name"),
        ("enum a { A };", ("--complete",), "needs --release"),
        ("enum a { A }; enum b { B$ };", (), "invalid spec"),
    ],
)
def test_bad_input_names_the_cause_and_writes_nothing(library, source, options, message):
    result = library.attempt(source, *options)
    assert result.status == 2
    assert message in result.err
    assert not library.specs.exists()


def test_a_missing_header_is_named(cli, tmp_path):
    result = cli("import", "absent.h", "--into", tmp_path)
    assert result.returncode == 2
    assert "absent.h" in result.stderr


def test_without_libclang_the_extra_is_named(python, tmp_path):
    (tmp_path / "a.h").touch()
    code = """if True:
        import sys
        sys.modules["clang"] = None
        from gpuspec.cli.main import main
        sys.exit(main(["import", "a.h", "--into", "specs"]))
    """
    result = python(code, cwd=tmp_path)
    assert result.returncode == 2
    assert "gpuspec[import]" in result.stderr
