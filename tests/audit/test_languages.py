"""Each language's ways to define a constant. Marked lines must be found, and no others."""

import textwrap

import pytest

SAMPLES = {
    "macros.h": (
        9,
        r"""
        #ifndef MACROS_H
        #define MACROS_H
        #define BIT(n) (1u << (n))
        #define BASE 0x1000
        #define CL_DEVICE_TYPE_CPU BIT(1)
        #  define CL_DEVICE_TYPE_GPU BIT(3) // <wrong>
        #define CL_DEVICE_VENDOR_ID (BASE + 1) /* a comment that goes on
        #define CL_DEVICE_NAME 1
           for some lines */
        #define CL_DEVICE_MAX_COMPUTE_UNITS \
            0x1000 /* base */ + 2
        #define CL_INVALID_VALUE ((cl_int)-30)
        #define CL_PARTITION_BY_NAMES_LIST_END_EXT ((cl_device_partition_property_ext)0 - 1)
        #ifdef OLD
        #define CL_MEM_READ_ONLY 010 // <wrong>
        #else
        #define CL_MEM_READ_ONLY 04
        #endif
        #if 0
        #define CL_MEM_WRITE_ONLY 99
        #endif
        // #define CL_MEM_WRITE_ONLY 99
        static const char *text = "#define CL_MEM_WRITE_ONLY 99";
        static const unsigned long CL_MEM_USE_HOST_PTR = 1UL << 2 + 1;
        int CL_MEM_COPY_HOST_PTR = 0;
        void f(void) { const int CL_MEM_WRITE_ONLY = 99; }
        #endif
        """,
    ),
    "enums.hpp": (
        9,
        """
        typedef enum __attribute__((packed)) CUresourcetype_enum {
            CU_RESOURCE_TYPE_ARRAY,
            CU_RESOURCE_TYPE_LINEAR MY_DEPRECATED("old"), // <wrong>
            CU_RESOURCE_TYPE_PITCH2D = 3,
        } CUresourcetype;
        namespace gpu {
        enum class DeviceType : std::uint64_t {
            Default [[maybe_unused]] = CL_DEVICE_TYPE_DEFAULT,
            Cpu = static_cast<std::uint64_t>(::CL_DEVICE_TYPE_CPU),
        #if VERSION > 1
            Gpu = CL_DEVICE_TYPE_CPU, // <wrong>
        #endif
            All = 0xFFFF'FFFF,
        };
        struct Limits {
            static constexpr cl_uint CL_DEVICE_NAME = 0x102C; // <wrong>
            cl_uint CL_DEVICE_VENDOR = 0;
        };
        constexpr int CL_DEVICE_PROFILE{0x102E};
        }
        """,
    ),
    "lib.rs": (
        12,
        """
        pub const CL_DEVICE_NAME: cl_uint = 0x10_2B_u32;
        pub const CL_INVALID_VALUE: ::std::os::raw::c_int = !29;
        pub const CUresourcetype_enum_CU_RESOURCE_TYPE_LINEAR: u32 = 1; // <wrong>
        /* pub const CL_SUCCESS: i32 = 1; /* nested */ */
        fn f() { const CL_SUCCESS: i32 = 1; }
        enum_from_primitive! {
            #[repr(C)]
            pub enum PlatformInfo {
                Profile = ffi::CL_PLATFORM_PROFILE as isize,
                Version = ffi::CL_PLATFORM_NAME as isize, // <wrong>
                Name = ffi::CL_PLATFORM_NAME as isize,
                Vendor,
            }
        }
        bitflags! {
            pub struct MemFlags: u64 {
                const READ_WRITE = 1 << 0;
                const WRITE_ONLY = Self::READ_WRITE.bits() << 1;
                const READ_ONLY = 1 << 1 + 1;
                const USE_HOST_PTR = 1 << 4; // <wrong>
            }
        }
        impl CUresourcetype { pub const CU_RESOURCE_TYPE_ARRAY: Self = Self(0); }
        """,
    ),
    "enums.py": (
        10,
        '''
        """CL_SUCCESS = 1"""
        CL_DEVICE_NAME = 0x102C  # <wrong>
        CL_DEVICE_NAME = 0x102B
        CL_DEVICE_VENDOR: int = CL_DEVICE_NAME + 1
        CL_MAP_READ, CL_MAP_WRITE = 1, 2**1
        CL_INVALID_VALUE = ctypes.c_int(-31)  # <wrong>
        CL_TRUE = lookup(2)
        CL_BLOCKING = BLOCKING = 1

        class CUresourcetype(enum.IntEnum):
            CU_RESOURCE_TYPE_ARRAY = 0
            CU_RESOURCE_TYPE_MIPMAPPED_ARRAY = enum.auto()
            CU_RESOURCE_TYPE_PITCH2D = enum.auto()  # <wrong>

        def f():
            CL_SUCCESS = 1
        ''',
    ),
    "enums.pxd": (
        6,
        """
        from libc.stdint cimport intptr_t
        cdef extern from "cuda.h" nogil:
            enum CUresourcetype:
                CU_RESOURCE_TYPE_PITCH2D
            int cuInit(unsigned int flags)

        cpdef int f(intptr_t a,
                    int b) except? -1:
            CL_SUCCESS = 1

        IF USE_HIP > 0:
            cpdef enum:
                CU_RESOURCE_TYPE_ARRAY = 7
        ELSE:
            cpdef enum:
                CU_RESOURCE_TYPE_ARRAY = 0, CU_RESOURCE_TYPE_MIPMAPPED_ARRAY
                CU_RESOURCE_TYPE_PITCH2D  # <wrong>
                CU_RESOURCE_TYPE_LINEAR = 2
        DEF CL_DEVICE_NAME = 0x102B
        cdef unsigned int CL_DEVICE_VENDOR = 0x102B  # <wrong>
        """,
    ),
    "Enums.cs": (
        9,
        """
        namespace Gpu;
        [Flags]
        public enum ComputeDeviceTypes : long
        {
            /// <summary>Default = 7</summary>
            Default = 1 << 0,
            [Obsolete("Cpu = 7")] Cpu = Default << 1,
        #if OLD
            Gpu = 1 << 2,
        #else
            Gpu = 1 << 3, // <wrong>
        #endif
            Accelerator = 0b1000,
            All = 0xFFFFFFFF
        }
        static class Native
        {
            public const int CL_INVALID_VALUE = unchecked((int)0xFFFFFFE2), CL_SUCCESS = 0;
            public static readonly uint CL_DEVICE_NAME = 0x102Cu; // <wrong>
            public static int CL_DEVICE_VENDOR = 0;
            static void F() { const int CL_TRUE = 2; }
        }
        """,
    ),
    "CL.java": (
        8,
        """
        public final class CL {
            public static final int CL_INVALID_VALUE = 0xFFFFFFE2;
            public static final long CL_DEVICE_TYPE_ALL = 0xFFFFFFFFL;
            public static final long CL_MEM_READ_WRITE = 1L << 0;
            public static final long CL_MEM_PROTECTED_ALLOC_ARM = 1 << 36; // <wrong>
            int CL_DEVICE_NAME = 0;
            void f() { final int CL_TRUE = 2; }
            interface Maps { int CL_MAP_READ = 2; } // <wrong>
            enum BuildStatus {
                SUCCESS("ok", CL_BUILD_SUCCESS),
                NONE("none", CL.CL_BUILD_NONE),
                ERROR("error", CL_BUILD_NONE); // <wrong>
            }
        }
        """,
    ),
    "cl.go": (
        10,
        """
        package cl
        // #define CL_SUCCESS 1
        import "C"
        type MemFlag uint64
        const (
            MemReadWrite MemFlag = 1 << iota
            MemWriteOnly
            MemReadOnly
            _
            MemAllocHostPtr
            MemUseHostPtr // <wrong>
        )
        const (
            DeviceTypeCPU DeviceType = C.CL_DEVICE_TYPE_CPU
            DeviceTypeGPU = DeviceType(C.CL_DEVICE_TYPE_ACCELERATOR) // <wrong>
            DeviceTypeAll DeviceType = C.CL_DEVICE_TYPE_ALL
        )
        const CL_MAP_WRITE_INVALIDATE_REGION = 1<<1 + 2
        const CL_INVALID_VALUE = ^29
        func f() { const CL_TRUE = 2 }
        """,
    ),
    "cl.ts": (
        9,
        """
        export const enum PlatformInfo {
            Profile = 0x900,
            Version,
            Name,
            Extensions, // <wrong>
        }
        declare enum CUresourcetype { CU_RESOURCE_TYPE_LINEAR }
        export const CL_MEM_PROTECTED_ALLOC_ARM = 1n << 36n;
        export const Maps = Object.freeze({
            CL_MAP_READ: 1,
            "CL_MAP_WRITE": 1 << 1,
            CL_MAP_WRITE_INVALIDATE_REGION: 3 as number, // <wrong>
        } as const);
        const text = `const CL_SUCCESS = 1`, pattern = /"/;
        function f() { const CL_TRUE = 2; }
        exports.CL_DEVICE_NAME = 4140; // <wrong>
        """,
    ),
    "cl.js": (
        3,
        """
        (function (cl) {
            var CL_TRUE = 2;
            cl.CL_DEVICE_NAME = 0x102B;
            cl.CL_DEVICE_TYPE_ALL = -1 >>> 0;
            cl.CL_DEVICE_VENDOR = 0x102B; // <wrong>
        })(module.exports);
        """,
    ),
    "cl.jl": (
        11,
        """
        module CL
        const cl_bitfield = UInt64
        const CL_MEM_PROTECTED_ALLOC_ARM = cl_bitfield(1) << 36
        const CL_DEVICE_TYPE_ALL = 1 << 32 - 1
        const CL_INVALID_VALUE = Cint(-31) # <wrong>
        #= const CL_SUCCESS = 1 =#
        @cenum CUresourcetype_enum::UInt32 begin
            CU_RESOURCE_TYPE_ARRAY = 0
            CU_RESOURCE_TYPE_MIPMAPPED_ARRAY
            CU_RESOURCE_TYPE_PITCH2D # <wrong>
        end
        @enum(BuildStatus, BUILD_SUCCESS=0, BUILD_NONE=-1, BUILD_ERROR=CL_BUILD_ERROR)
        @enum Maps CL_MAP_READ=1 CL_MAP_WRITE=3 # <wrong>
        function f()
            CL_TRUE = 2
        end
        end
        """,
    ),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_forms(check_marks, name):
    checked, text = SAMPLES[name]
    check_marks(name, text, checked)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\r")]
)
def test_as_editors_save_it(audited, name, encoding, newline):
    text = textwrap.dedent(SAMPLES[name][1])
    clean = audited(name, text)
    saved = text.replace("<wrong>", "é").replace("\n", newline).encode(encoding)
    assert audited(name, saved) == clean
