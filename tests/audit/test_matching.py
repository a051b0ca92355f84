"""Renamed blocks, and the traps that a search for names falls into."""

import pytest

from gpuspec.audit import Skip, Verdict
from gpuspec.spec.registry import Registry
from gpuspec.spec.versions import View

RENAMED = {
    "abbreviations.cs": """
        enum ComputeMemoryFlags : long {
            None = 0, ReadWrite = 1, WriteOnly = 2, ReadOnly = 4,
            UseHostPointer = 16, // <wrong>
            CopyHostPointer = 32,
        }""",
    "twin_of_a_runtime_enum.cs": """
        enum CUComputeMode {
            Default = 0,
            Prohibited = 2,
            ExclusiveProcess = 2, // <wrong>
        }""",
    "lone_member.cs": """
        enum ContextProperties { // OpenCL
            Platform = 0x1085 // <wrong>
        }""",
    "misspelt.cs": """
        enum PlatformInfo {
            Profile = 0x900, Version = 0x901, Name = 0x902,
            Extentions = 0x902, // <wrong>
            Vendors = 0x905, // <suspect>
        }""",
    "sibling_repeated.cs": """
        enum PlatformInfo {
            Profile = 0x900, Version = 0x901, Name = 0x902,
            Maker = 0x902, // <suspect>
            Title = Name,
        }""",
    "forgotten_value.go": """package cu
        const (
            CTX_SCHED_AUTO = C.CU_CTX_SCHED_AUTO
            CTX_SCHED_YIELD = C.CU_CTX_SCHED_YIELD
            CTX_SCHED_BLOCKING_SYNC // <wrong>
        )""",
    "omitted_member.go": """package cl
        const (
            ChannelOrderR ChannelOrder = iota + 0x10B0
            ChannelOrderA
            ChannelOrderRG
            ChannelOrderRGB // <wrong>
            ChannelOrderRGBA // <wrong>
        )""",
    "two_enums_in_one.py": """
        class CL:
            DEVICE_TYPE_CPU = 2
            DEVICE_TYPE_GPU = 4
            DEVICE_TYPE_ACCELERATOR = 8
            DEVICE_TYPE_CUSTOM = 32  # <wrong>
            PLATFORM_PROFILE = 0x900
            PLATFORM_NAME = 0x903  # <wrong>
        """,
    "same_ending.rs": """
        enum DeviceInfo {
            Name = ffi::CL_DEVICE_NAME as isize,
            Vendor = ffi::CL_DEVICE_VENDOR as isize,
            Version = ffi::CL_DRIVER_VERSION as isize, // <wrong>
        }""",
    "one_a_line.go": """package cl
        const DeviceTypeCPU DeviceType = 2
        const DeviceTypeGPU DeviceType = 5 // <wrong>
        const DeviceTypeAccelerator DeviceType = 8
        var (
            ErrDeviceNotFound = Error(-1)
            ErrInvalidValue = Error(-31) // <wrong>
            ErrInvalidDevice = Error(-33)
            ErrInvalidContext = Error(-34)
        )""",
    "two_members.rs": """
        #[repr(u32)] // for CUDA
        enum StreamFlags {
            Default = 0,
            NonBlocking = 2, // <wrong>
        }""",
    "swapped.cs": """namespace Gpu.Cuda;
        enum StreamCaptureMode {
            Global = 0,
            ThreadLocal = 2, // <wrong>
            Relaxed = 1, // <wrong>
        }""",
    "half_of_a_twin.cpp": """#include <cuda.h>
        enum class MemoryType {
            Host = 1, Device = 2,
            Array = 4, // <wrong>
            Unified = 3, // <wrong>
        };""",
    "reordered.cs": """namespace Gpu.OpenCL;
        enum ExecutionStatus {
            Complete, Running,
            Queued, // <suspect>
            Submitted, // <suspect>
        }""",
    "interop.cs": """namespace Gpu.Cuda;
        enum GLMapFlags {
            None = 0, ReadOnly = 1,
            WriteDiscard = 4, // <wrong>
        }""",
    "run_together.cs": """
        enum CUJITCacheMode {
            None = 1, // <wrong>
            Cg = 1, Ca = 2,
        }""",
    "lone_reference.go": """package cl
        const DeviceTypeGPU = C.CL_DEVICE_TYPE_CPU // <wrong>""",
    "sibling_repeated.go": """package cl
        const (
            LocalMemTypeNone LocalMemType = C.CL_GLOBAL // <suspect>
            LocalMemTypeGlobal LocalMemType = C.CL_GLOBAL
            LocalMemTypeLocal LocalMemType = C.CL_LOCAL
        )""",
    "counted.go": """package cuda
        const (
            EventDefault EventFlags = iota
            EventBlockingSync
            EventDisableTiming
            EventInterprocess // <suspect>
        )""",
}

TRAPS = {
    "version.rs": """
        enum DeviceInfo {
            Name = ffi::CL_DEVICE_NAME as isize,
            DriverVersion = ffi::CL_DRIVER_VERSION as isize,
            Version = ffi::CL_DEVICE_VERSION as isize,
        }""",
    "labels.rs": """
        // Errors of CUDA and OpenCL, converted by a match.
        enum Error { CUDA_ERROR_NOT_READY, CUDA_ERROR_UNKNOWN, CUDA_ERROR_INVALID_VALUE }
        enum DeviceType { Cpu, Gpu, Accelerator }
        enum CudaMemcpyKind { HostToDevice, DeviceToHost }""",
    "labels.cpp": "enum class Failure { CUDA_ERROR_NOT_READY, CUDA_ERROR_UNKNOWN };",
    "labels.go": "package a\nconst (\nCUDA_ERROR_NOT_READY = iota\nCUDA_ERROR_UNKNOWN\n)",
    "variables.go": "package a\nvar (\nlimit = 3\nCL_DEVICE_NAME int\n)",
    "fields.js": "function fill(info) { info.CL_DEVICE_MAX_COMPUTE_UNITS = 8; }",
    "fields.py": "@dataclass\nclass Info:\n    CL_DEVICE_ADDRESS_BITS: int = 0",
    "flags.py": "class F(IntFlag):\n    CL_MEM_WRITE_ONLY = 2\n    CL_MEM_READ_ONLY = auto()",
    "own_numbers.cs": "/* OpenCL */ enum DeviceType { Cpu = 0, Gpu = 1, Accelerator = 2 }",
    "own_order.cpp": "/* CUDA */ enum class FilterMode { Linear = 0, Point = 1 };",
    "preference.go": "package cl\nconst DeviceTypeDefault = C.CL_DEVICE_TYPE_GPU",
    "Ordinals.java": "enum Result { CUDA_ERROR_NOT_READY, CUDA_ERROR_UNKNOWN }",
    "versions.h": """
        #define CL_VERSION_1_2 1
        #define CL_TARGET_OPENCL_VERSION 120
        #define CUDA_VERSION 8000
        #define CL_DEVICE_NAME 0x102B
        #define cl_khr_command_buffer 1
        #define cl_qcom_ion_host_ptr 1""",
    "branch.h": """
        #if defined(__HIP_PLATFORM_AMD__)
        #define cudaDevAttrWarpSize 87
        #elif !defined(USE_ROCM)
        #define cudaDevAttrWarpSize 10
        #else
        #define cudaDevAttrWarpSize 87
        #endif""",
    "hip/shim.h": "#define cudaDevAttrWarpSize 87",
    "lookalike.h": """
        /* Mirrors CUDA. */
        enum hipError_t {
            hipSuccess = 0, hipErrorInvalidValue = 1, hipErrorOutOfMemory = 2,
            hipErrorNotInitialized = 3, hipErrorNotReady = 600, hipErrorUnknown = 1030,
        };""",
    "other_library.cs": """
        // CUDA
        enum CublasStatus { Success = 0, NotInitialized = 1, InvalidValue = 7 }""",
    "answers.js": "const fake = { CL_DEVICE_MAX_COMPUTE_UNITS: 8, CL_DEVICE_ADDRESS_BITS: 64 };",
    "conditional_member.h": """
        enum { CU_RESOURCE_TYPE_ARRAY,
        #ifdef MIPMAPS
            CU_RESOURCE_TYPE_MIPMAPPED_ARRAY,
        #else
            CU_RESOURCE_TYPE_RESERVED,
        #endif
            CU_RESOURCE_TYPE_LINEAR };""",
    "macro_member.h": "enum { CU_RESOURCE_TYPE_ARRAY, MORE(x) CU_RESOURCE_TYPE_LINEAR };",
    "pasted.h": "#define A 0x1029 + 1\n#define CL_DEVICE_NAME (A * 2)",
    "closing_count.h": "enum { CU_FUNC_ATTRIBUTE_NUM_REGS = 4, CU_FUNC_ATTRIBUTE_MAX };",
}


@pytest.mark.parametrize("name", RENAMED)
def test_renamed(check_marks, name):
    check_marks(name, RENAMED[name])


@pytest.mark.parametrize("name", TRAPS)
def test_no_alarm(check_marks, name):
    check_marks(name, TRAPS[name])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.go", "package a\nconst (\nCU_MEMORYTYPE_HOST CUmemorytype = iota // <wrong>\n)"),
        ("a.jl", "@enum CUmemorytype CU_MEMORYTYPE_HOST # <wrong>"),
        ("a.ts", "enum CUmemorytype { CU_MEMORYTYPE_HOST } // <wrong>"),
        ("a.pxd", "cpdef enum CUmemorytype:\n    CU_MEMORYTYPE_HOST # <wrong>"),
    ],
)
def test_a_counted_enum_under_the_headers_own_names_is_a_copy(check_marks, name, text):
    check_marks(name, text)


def test_short_names_of_another_library_are_only_suspect(check_marks):
    check_marks("colours.h", "enum { CL_BLACK = 4, CL_WHITE, CL_GREY, CL_NONE }; // <suspect>")


def test_a_query_name_that_holds_a_size_is_only_suspect(check_marks):
    check_marks("Code.java", "class Code { static final int CL_MEM_SIZE = 8; } // <suspect>")


def test_a_branch_for_both_cuda_and_hip_is_checked(check_marks):
    text = "#if USE_CUDA || USE_HIP\n#define cudaDevAttrWarpSize 87 // <wrong>\n#endif"
    check_marks("both.h", text)


@pytest.mark.parametrize(
    ("declaration", "is_right"),
    [
        ("CL_DEVICE_TYPE_ALL: i32 = -1", True),
        ("CL_DEVICE_TYPE_ALL: i64 = -1", False),
        ("CL_BUILD_NONE: u32 = 0xFFFF_FFFF", True),
        ("CL_BUILD_NONE: u64 = 0xFFFF_FFFF", False),
        ("CL_PARTITION_BY_NAMES_LIST_END_EXT: u64 = !0", True),
        ("CL_PARTITION_BY_NAMES_LIST_END_EXT: i64 = -1", True),
        ("CL_PARTITION_BY_NAMES_LIST_END_EXT: u64 = 0xFFFF_FFFF", False),
        ("CL_PARTITION_BY_NAMES_LIST_END_EXT: imported_type = 0xFFFF_FFFF", False),
        ("CL_MEM_PROTECTED_ALLOC_ARM: u32 = (1u64 << 36) as u32", False),
    ],
)
def test_width(audited, declaration, is_right):
    report = audited("lib.rs", f"pub const {declaration};")
    assert report.checked == 1
    assert (not report.findings) == is_right


MOVED = "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS"


@pytest.mark.parametrize(
    ("value", "cuda", "verdict", "versions"),
    [
        (122, None, None, None),
        (93, None, "stale", "CUDA 11.8, changed in 12.0"),
        (93, "11.8", None, None),
        (93, "12.0", "wrong", "CUDA 11.8, changed in 12.0"),
        (122, "11.8", "wrong", "CUDA 12.0 and later"),
        (94, None, "wrong", None),
    ],
)
def test_history(audited, value, cuda, verdict, versions):
    report = audited("cuda.py", f"{MOVED} = {value}", view=View(cuda=cuda))
    found = [(finding.verdict, finding.versions) for finding in report.findings]
    assert found == ([(verdict, versions)] if verdict else [])


def test_the_runtime_errors_of_before_the_renumbering_are_stale(audited):
    (finding,) = audited("errors.py", "cudaErrorInvalidValue = 11").findings
    assert (finding.verdict, finding.versions) == ("stale", "CUDA 9.2, changed in 10.1")
    assert not audited("errors.py", "cudaErrorInvalidValue = 11", view=View(cuda="9.2")).findings


def test_a_value_that_khronos_withdrew_is_stale(check_marks):
    check_marks("cl_ext.h", "#define CL_CONTEXT_TERMINATE_KHR 0x2010 // <stale>")


def test_a_value_from_before_the_first_covered_release_is_stale(audited):
    (finding,) = audited("sys.rs", "const cudaGraphMemAttrUsedMemHigh: u32 = 2;").findings
    assert (finding.verdict, finding.versions) == ("stale", "CUDA 11.4 and 11.5")


def test_missing_counts_the_whole_project(audited):
    audited("a.py", "CU_RESOURCE_TYPE_ARRAY = 0")
    report = audited("b.py", "CU_RESOURCE_TYPE_LINEAR = 2", missing=True)
    assert [(f.name, f.expected) for f in report.having(Verdict.MISSING)] == [
        ("CU_RESOURCE_TYPE_MIPMAPPED_ARRAY", 1),
        ("CU_RESOURCE_TYPE_PITCH2D", 3),
    ]


def test_unpacked_names_are_checked_or_counted(check_marks):
    text = """
        (CU_MEMORYTYPE_HOST,
         CU_MEMORYTYPE_DEVICE) = (1, 3)  # <wrong>
        [CU_LIMIT_STACK_SIZE, CU_LIMIT_PRINTF_FIFO_SIZE] = range(2)
        """
    assert check_marks("a.py", text, checked=2).skipped[Skip.NOT_COMPUTED] == 2


def test_definitions_that_a_syntax_error_swallows_are_counted(check_marks):
    text = 'CL_DEVICE_TYPE_CPU = 2\nprint "a", (1,\nCL_DEVICE_NAME = 5\n# CL_DEVICE_VENDOR = 5\n'
    assert check_marks("a.py", text, checked=1).skipped[Skip.SYNTAX_ERROR] == 1


def test_a_case_label_beside_a_syntax_error_is_no_lost_definition(audited):
    text = "enum { A };\nvoid f() { switch (x) { case CL_DEVICE_NAME: i = 1; } @ }"
    assert audited("a.c", text).skipped.total() == 0


def test_ignore_comments(check_marks):
    report = check_marks(
        "a.py",
        """
        CL_DEVICE_NAME = 1  # gpuspec: ignore
        CL_DEVICE_VENDOR = 1  # <wrong>
        # gpuspec: ignore-next-line
        CL_DEVICE_TYPE = 1
        """,
    )
    assert report.skipped[Skip.IGNORED] == 2
    check_marks("a.py", "# gpuspec: ignore-file\nCL_DEVICE_NAME = 1", checked=0)


def test_a_users_own_spec(check_marks, overlay):
    folder = overlay(
        "api: paint\nname: Colour\nrepr: u8\nvariants:\n"
        "  - {name: Red, c_name: PAINT_RED, value: 1}\n  - {name: Blue, value: 2}\n"
    )
    text = "#define PAINT_RED 3 // <wrong>\n#define Blue 9"
    check_marks("a.h", text, checked=1, registry=Registry([folder]))
