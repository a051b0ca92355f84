import json

import pytest

MODES = """
api: mylib
name: Mode
repr: i32
variants:
  - {name: MODE_OLD, value: 70001, removed: "2.0"}
  - {name: MODE_NEW, value: 70001, since: "2.0", doc: "Red \\e[31malert"}
  - {name: MODE_COUNT, value: 70002, role: sentinel}
"""


@pytest.fixture
def matches(cli):
    def run(*arguments):
        done = cli("lookup", *arguments, "--format", "json")
        found = json.loads(done.stdout)["matches"]
        assert done.returncode == (0 if found else 1), done.stderr
        return found

    return run


@pytest.mark.parametrize(
    ("query", "meaning"),
    [
        ("700", "CUDA_ERROR_ILLEGAL_ADDRESS"),
        ("2", "CUDA_ERROR_OUT_OF_MEMORY"),
        ("-5", "CL_OUT_OF_RESOURCES"),
        ("-1001", "CL_PLATFORM_NOT_FOUND_KHR"),
        ("\N{MINUS SIGN}1001", "CL_PLATFORM_NOT_FOUND_KHR"),
        ("-0x3E9", "CL_PLATFORM_NOT_FOUND_KHR"),
        ("4294966295", "CL_PLATFORM_NOT_FOUND_KHR"),
        ("0xFFFFFFFFFFFFFC17", "CL_PLATFORM_NOT_FOUND_KHR"),
        ("0x11A0", "CL_KERNEL_ARG_ACCESS_READ_ONLY"),
        ("4 --in cl_device_type", "CL_DEVICE_TYPE_GPU"),
        ("4 --in cudaError --cuda 9.2", "cudaErrorLaunchFailure"),
        ("1 --in cudaError --cuda 9.2", "cudaErrorMissingConfiguration"),
        ("1 --in cudaError --cuda 10.2", "cudaErrorInvalidValue"),
        ("1 --api nvrtc", "NVRTC_ERROR_OUT_OF_MEMORY"),
        ("cl_invalid_value", "CL_INVALID_VALUE"),
        ("CUDAERRORINVALIDVALUE", "cudaErrorInvalidValue"),
        ("illegal addr", "CUDA_ERROR_ILLEGAL_ADDRESS"),
        ("khr found platform", "CL_PLATFORM_NOT_FOUND_KHR"),
        ("DeviceType.Gpu", "CL_DEVICE_TYPE_GPU"),
        ("opencl::KernelInfo::Context", "CL_KERNEL_CONTEXT"),
        ("full_profile", "Full"),
    ],
)
def test_the_likeliest_meaning_comes_first(matches, query, meaning):
    assert matches(*query.split())[0]["c_name"] == meaning


def test_text_gives_the_doc_versions_and_aliases(cli):
    assert "The ICD loader found no driver" in cli("lookup", "-1001").stdout
    assert "since 3.1; also CL_DEVICE_UUID_KHR" in cli("lookup", "0x106A").stdout
    assert "alias of CL_DEVICE_UUID" in cli("lookup", "CL_DEVICE_UUID_KHR").stdout
    assert "removed in 12.0" in cli("lookup", "CU_TARGET_COMPUTE_20").stdout


def test_flags_are_split_and_unknown_bits_kept(cli, matches):
    text = cli("lookup", "3", "--in", "cl_device_type").stdout
    assert text.startswith("CL_DEVICE_TYPE_DEFAULT|CL_DEVICE_TYPE_CPU = 3")
    [match] = matches("0x104", "--in", "DeviceType")
    assert ([flag["variant"] for flag in match["flags"]], match["unknown_bits"]) == (["Gpu"], 256)
    assert matches("0x100", "--in", "DeviceType") == []
    assert cli("lookup", "0", "--in", "MemFlags").stdout.startswith("no flags")


def test_an_old_number_finds_the_renumbered_variant_unless_a_version_is_given(matches):
    first = matches("77")[0]
    assert (first["variant"], first["matched_value"]) == ("cudaErrorIllegalAddress", 77)
    assert first["value"] == 700
    assert matches("77", "--in", "cudaError", "--cuda", "12.0") == []


def test_a_number_is_never_cut_down_to_fit(matches):
    assert matches(str(2**32 + 700)) == []
    assert matches("0xFFFFFFFF", "--in", "DevicePartitionPropertyExt") == []


def test_an_enum_is_found_by_any_of_its_names(matches):
    first = matches("cl_device_type")[0]
    assert (first["type"], first["enum"]) == ("enum", "DeviceType")


def test_text_is_one_screen_unless_all_is_asked_for(cli, matches):
    def headlines(*options):
        return cli("lookup", "1", *options).stdout.count("  in ")

    assert headlines() == 10
    assert headlines("--all") == len(matches("1")) > 100


def test_own_specs_are_searched_and_stay_text(cli, matches, overlay):
    folder = overlay(MODES)
    found = matches("70001", "--specs", folder)
    assert [match["variant"] for match in found] == ["MODE_NEW", "MODE_OLD"]
    assert "Red \\x1b[31malert" in cli("lookup", "70001", "--specs", folder).stdout
    assert "a sentinel" in cli("lookup", "70002", "--specs", folder).stdout


@pytest.mark.parametrize(
    ("query", "status", "message"),
    [
        ("987654", 1, "nothing matches '987654'"),
        ("1001", 1, "did you mean -1001?"),
        ("11A0", 1, "did you mean 0x11A0?"),
        ("CL_INVALID_VALEU", 1, "did you mean CL_INVALID_VALUE?"),
        ("CU_TARGET_COMPUTE_20 --cuda 13.0", 1, "removed in 12.0"),
        ("CL_DEVICE_UUID --opencl 1.2", 0, "does not have CL_DEVICE_UUID (since 3.1)"),
        ("3 --in cl_devise_type", 2, "did you mean cl_device_type?"),
        ("3 --in CUresult --cuda 9.2", 2, "not covered for 9.2"),
        ("3 --cuda 8.0", 2, "11.7 to 13.5"),
        ("010", 2, "ambiguous"),
        ("?", 2, "neither a number nor a name"),
    ],
)
def test_a_miss_or_a_bad_query_says_why(cli, query, status, message):
    done = cli("lookup", *query.split())
    assert done.returncode == status
    assert message in done.stderr


def test_nothing_heavy_is_imported(cli, python):
    cli("lookup", "700")  # fills the cache
    heavy = "yaml pydantic jsonschema rich cuda.bindings pyopencl dataclasses json difflib"
    done = python(
        "import sys; from gpuspec.cli.main import main; main(['lookup', '700']);"
        f"print('imported', [name for name in {heavy.split()} if name in sys.modules])"
    )
    assert done.stdout.endswith("imported []\n")
