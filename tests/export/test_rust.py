import re
import subprocess

import pytest

STRICT = ("-D", "warnings", "-F", "unsafe_code")


@pytest.fixture
def run_rust(tool, export, tmp_path):
    """Build and run the body of a main function against an export, and return its output."""

    def run(body, *arguments):
        export("rust", *arguments, "--output", tmp_path / "enums.rs")
        main = tmp_path / "main.rs"
        main.write_text(f"mod enums;\nuse enums::*;\nfn main() {{\n{body}\n}}\n", "utf-8")
        tool("rustc", "--edition=2021", *STRICT, main, "-o", tmp_path / "main")
        done = subprocess.run([tmp_path / "main"], capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode()

    return run


@pytest.mark.parametrize(
    ("edition", "view"), [("2024", ()), ("2015", ("--cuda", "11.7", "--opencl", "1.0"))]
)
def test_the_whole_registry_compiles_without_warnings(tool, export, tmp_path, edition, view):
    source = tmp_path / "enums.rs"
    export("rust", *view, "--output", source)
    check = ("--crate-type=lib", "--emit=metadata", "--out-dir", tmp_path)
    tool("rustc", f"--edition={edition}", *STRICT, *check, source)
    modules = re.findall(r"^pub mod (\w+)", source.read_text("utf-8"), re.MULTILINE)
    assert {"cuda", "cudart", "opencl"} <= set(modules)


def test_the_founding_conversions(run_rust):
    output = run_rust(
        """
        use opencl::{KernelArgAccessQualifier as Access, Profile};
        assert!(Profile::try_from(String::from("FULL_PROFILE")) == Ok(Profile::Full));
        let rejected: String = Profile::try_from(String::from("other")).err().unwrap();
        assert_eq!(Access::from(4513u32), Access::WriteOnly);
        assert_eq!(Access::from(&4514u32), Access::CL_KERNEL_ARG_ACCESS_READ_WRITE);
        assert!(std::panic::catch_unwind(|| Access::from(7u32)).is_err());
        let by_value: u32 = Access::ReadOnly.into();
        let by_reference: u32 = (&Access::NoneType).into();
        let linear = cuda::CUresourcetype_enum::CU_RESOURCE_TYPE_LINEAR;
        print!("{rejected} {by_value} {by_reference} {:>13} {linear:?}", Profile::Full);
        """,
        "Profile", "KernelArgAccessQualifier", "CUresourcetype",
    )  # fmt: skip
    assert output == "other 4512 4515  FULL_PROFILE CU_RESOURCE_TYPE_LINEAR"


def test_flags_keep_unknown_bits(run_rust):
    output = run_rust(
        """
        let mut flags = DeviceType::from_bits(0x101) | DeviceType::Cpu;
        assert!(flags.contains(DeviceType::Cpu) && !flags.contains(DeviceType::Gpu));
        print!("{flags:?} ");
        flags &= !DeviceType::Default;
        print!("{flags:?} {:?} {:#x}", flags ^ flags, (!flags).bits());
        """,
        "DeviceType",
    )
    assert output == "Default|Cpu|0x100 Cpu|0x100 0x0 0xfffffffffffffefd"


def test_text_stays_text(run_rust, spec, awkward_texts, tool, tmp_path):
    texts = [*awkward_texts, "nul \0"]
    variants = [{"name": f"V{n}", "display": text, "doc": text} for n, text in enumerate(texts)]
    spec("Plain", *(v | {"value": n} for n, v in enumerate(variants)), doc="".join(texts))
    spec("Bits", *(v | {"value": 1 << n} for n, v in enumerate(variants)), kind="flags")
    words = ({"name": f"V{n}", "value": f"<{text}"} for n, text in enumerate(texts))
    folder = spec("Words", *words, repr="string")
    body = "\n".join(
        f'print!("{{}}{{}}{{}}", Plain::V{n}, Bits::V{n}, Words::V{n});' for n in range(len(texts))
    )
    output = run_rust(body, "--specs", folder, "--api", "demo")
    assert output == "".join(f"{text}{text}<{text}" for text in texts)
    tool("rustdoc", "-D", "warnings", tmp_path / "enums.rs", "--out-dir", tmp_path / "doc")
    assert "running 0 tests" in tool("rustdoc", "--test", tmp_path / "enums.rs").stdout


def test_keywords_are_escaped_and_prelude_names_are_free(run_rust, spec):
    variants = [{"name": name, "value": n} for n, name in enumerate(["fn", "Error", "Ok", "f"])]
    traits = ["Debug", "Display", "TryFrom", "Into"]
    spec("Result", *variants, api="mod", traits=traits, aliases=["From", "Option"])
    spec("Ok", *variants, api="mod", traits=traits, kind="flags")
    spec("String", {"name": "Err", "value": "e"}, api="mod", traits=traits, repr="string")
    folder = spec("type", *variants, {"name": "gen", "alias_of": "fn"}, api="mod", traits=traits)
    body = 'print!("{:?} {:?} {}", r#mod::r#type::r#gen, Result::Error, Ok::from_bits(0));'
    assert run_rust(body, "--specs", folder, "--api", "mod") == "fn Error fn"


@pytest.mark.parametrize(
    ("enum", "kind", "variant", "message"),
    [
        ("E", "enum", "Self", "E.yaml:3:1: Self is a Rust keyword"),
        ("E", "flags", "bits", "E.yaml:3:1: Rust flags have a method bits"),
        ("u32", "enum", "B", "u32.yaml:1:1: a type named u32"),
    ],
)
def test_a_name_with_no_escape_is_refused_with_its_line(cli, spec, enum, kind, variant, message):
    folder = spec(enum, {"name": "A", "value": 1}, {"name": variant, "value": 2}, kind=kind)
    done = cli("export", "rust", "--specs", folder, "--api", "demo")
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
