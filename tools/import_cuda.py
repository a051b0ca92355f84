"""Take a CUDA release into the bundled specs.

    python tools/import_cuda.py 13.6

Fetches the release's headers with pip, merges them into specs/ and adds the release to
specs/releases.txt. Given a release that is already there, it checks the specs against it.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from gpuspec.errors import GpuspecError
from gpuspec.importers.headers import Family, read_headers
from gpuspec.importers.merge import MergePlan, existing_specs, plan_merge, write_plan
from gpuspec.spec.versions import version_key

SPECS = Path(__file__).resolve().parent.parent / "specs"

HEADERS = {
    "cuda": ["cuda.h", "cudaGL.h", "cudaEGL.h", "cudaVDPAU.h", "cudaProfiler.h"],
    "cudart": [
        "cuda_runtime_api.h",
        "library_types.h",
        "cuda_gl_interop.h",
        "cuda_egl_interop.h",
        "cuda_vdpau_interop.h",
    ],
    "nvrtc": ["nvrtc.h"],
}

# The interop headers need these types only for function signatures, so any definition will do.
STAND_INS = {
    "GL/gl.h": "typedef unsigned GLuint, GLenum;",
    "EGL/egl.h": "typedef void *EGLStreamKHR, *EGLImageKHR, *EGLSyncKHR; typedef int EGLint;",
    "EGL/eglext.h": "",
    "vdpau/vdpau.h": "typedef unsigned VdpDevice, VdpVideoSurface, VdpOutputSurface;"
    "typedef void VdpGetProcAddress;",
}

# One family of #defines for each parameter or field that takes them. A family is a bit set if its
# name ends in "flags". The first family that matches a macro gets it.
FAMILIES = {
    "cuda": {
        "CUarray3D_flags": "CUDA_ARRAY3D_*",
        "CUarraySparseProperties_flags": "CU_ARRAY_SPARSE_PROPERTIES_*",
        "CUcooperativeLaunchMultiDevice_flags": "CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_*",
        "CUexternalMemory_flags": "CUDA_EXTERNAL_MEMORY_*",
        "CUexternalSemaphoreSignal_flags": "CUDA_EXTERNAL_SEMAPHORE_SIGNAL_*",
        "CUexternalSemaphoreWait_flags": "CUDA_EXTERNAL_SEMAPHORE_WAIT_*",
        "CUgraphConditionalHandle_flags": "CU_GRAPH_COND_ASSIGN_*",
        "CUgraphKernelNodePort": "CU_GRAPH_KERNEL_NODE_PORT_*",
        "CUlaunchParam": "CU_LAUNCH_PARAM_*_AS_INT",
        "CUmemCreateUsage_flags": "CU_MEM_CREATE_USAGE_*",
        "CUmemHostAlloc_flags": "CU_MEMHOSTALLOC_*",
        "CUmemHostRegister_flags": "CU_MEMHOSTREGISTER_*",
        "CUmemPoolCreateUsage_flags": "CU_MEM_POOL_CREATE_USAGE_*",
        "CUnvSciSyncAttr_flags": "CUDA_NVSCISYNC_ATTR_*",
        "CUspecialDevice": "CU_DEVICE_CPU CU_DEVICE_INVALID",
        "CUtexRefSetArray_flags": "CU_TRSA_*",
        "CUtexture_flags": "CU_TRSF_*",
    },
    "cudart": {
        "cudaArraySparsePropertiesFlags": "cudaArraySparseProperties*",
        "cudaArrayFlags": "cudaArray*",
        "cudaCooperativeLaunchMultiDeviceFlags": "cudaCooperativeLaunchMultiDevice*",
        "cudaDeviceFlags": "cudaDevice*",
        "cudaEventRecordFlags": "cudaEventRecord*",
        "cudaEventWaitFlags": "cudaEventWait*",
        "cudaEventFlags": "cudaEvent*",
        "cudaExternalMemoryFlags": "cudaExternalMemory*",
        "cudaExternalSemaphoreSignalFlags": "cudaExternalSemaphoreSignal*",
        "cudaExternalSemaphoreWaitFlags": "cudaExternalSemaphoreWait*",
        "cudaGraphKernelNodePort": "cudaGraphKernelNodePort*",
        "cudaHostAllocFlags": "cudaHostAlloc*",
        "cudaHostRegisterFlags": "cudaHostRegister*",
        "cudaInitDeviceFlags": "cudaInitDevice*",
        "cudaIpcMemFlags": "cudaIpcMem*",
        "cudaMemAttachFlags": "cudaMemAttach*",
        "cudaMemPoolCreateUsageFlags": "cudaMemPoolCreateUsage*",
        "cudaNvSciSyncAttrFlags": "cudaNvSciSyncAttr*",
        "cudaOccupancyFlags": "cudaOccupancy*",
        "cudaPeerAccessFlags": "cudaPeerAccess*",
        "cudaSpecialDevice": "cudaCpuDeviceId cudaInvalidDeviceId",
        "cudaStreamFlags": "cudaStream*",
        "cudaSurfaceType": "cudaSurfaceType*",
        "cudaTextureType": "cudaTextureType*",
    },
    "nvrtc": {"nvrtcInstallHeadersFlags": "NVRTC_INSTALL_HEADERS_*"},
}

# Versions, sizes and single special values. Any other macro outside a family is reported.
LEFT_OUT = [
    *("*_VERSION", "*_HANDLE_SIZE", "*MAX_PLANES", "*_NUM_QWORDS", "*_TARGET_BASE"),
    *("RESOURCE_ABI_*", "isEglSupported", "CU_PARAM_TR_DEFAULT", "CUDA_EGL_INFINITE_TIMEOUT"),
    *("CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM", "*_DOMAIN_ID_ANY", "*DomainIdAny"),
]


def wheels_of(release: str) -> list[str]:
    major = version_key(release)[0]
    parts = ["runtime", "nvrtc", "crt" if major >= 13 else "nvcc"]
    if release != "11.7":  # which has no such wheel
        parts.append("profiler-api")
    suffix = "" if major >= 13 else f"-cu{major}"
    return [f"nvidia-cuda-{part}{suffix}=={release}.*" for part in parts]


def fetch_headers(release: str, folder: Path) -> None:
    """Unpack the headers of the release's last update into `folder`, unless they are there."""
    if folder.exists():
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--dest", scratch]
        if subprocess.run([*pip, "--only-binary=:all:", *wheels_of(release)]).returncode:
            raise GpuspecError(f"pip could not fetch the wheels of CUDA {release}")
        files = {
            f"stand-ins/{name}": f"#pragma once\n{c}\n".encode() for name, c in STAND_INS.items()
        }
        for wheel in Path(scratch).glob("*.whl"):
            with zipfile.ZipFile(wheel) as archive:
                for name in archive.namelist():
                    if header := re.search(r"/include/((?:crt/)?\w+\.h(?:pp)?)$", name):
                        files[header[1]] = archive.read(name)
        for name, content in files.items():
            path = Path(scratch, "include", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        Path(scratch, "include").rename(folder)


def plan_release(release: str, headers: Path, specs: Path) -> MergePlan:
    plan, existing = MergePlan(), existing_specs(specs)
    compiler_args = ["-xc", f"-I{headers}", f"-isystem{headers}/stand-ins", "-includevdpau/vdpau.h"]
    for api, names in HEADERS.items():
        present = [n for n in names if (release, n) != ("11.7", "cudaProfiler.h")]
        families = [
            Family(
                name, tuple(globs.split()), "flags" if name.lower().endswith("flags") else "enum"
            )
            for name, globs in FAMILIES[api].items()
        ]
        paths = [headers / name for name in present]
        reading = read_headers(paths, api, existing, families, compiler_args, LEFT_OUT)
        part = plan_merge(specs, reading, release, complete=present == names)
        plan.files |= part.files
        plan.changes += part.changes
        for text in (*reading.notes, *(f"kept {name}" for name in part.kept)):
            print(text, file=sys.stderr)
    return plan


def with_release(listing: str, release: str) -> str:
    def extended(line: re.Match[str]) -> str:
        return "cuda: " + " ".join(sorted({*line[1].split(), release}, key=version_key))

    return re.sub(r"^cuda:(.*)$", extended, listing, flags=re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description="Take a CUDA release into the bundled specs.")
    parser.add_argument("releases", nargs="+", metavar="RELEASE", help="such as 13.6")
    parser.add_argument("--headers", type=Path, metavar="DIR", help="keep headers in DIR/RELEASE")
    parser.add_argument("--fetch-only", action="store_true", help="leave the specs alone")
    parser.add_argument("--into", type=Path, default=SPECS, metavar="DIR", help="default: specs/")
    args = parser.parse_args()
    if not all(re.fullmatch(r"\d+\.\d+", release) for release in args.releases):
        parser.error("a release is a major and a minor number, such as 13.6")
    if args.fetch_only and not args.headers:
        parser.error("--fetch-only needs --headers")

    with tempfile.TemporaryDirectory() as scratch:
        for release in sorted(args.releases, key=version_key):
            headers = (args.headers or Path(scratch)) / release
            fetch_headers(release, headers)
            if args.fetch_only:
                continue
            plan = plan_release(release, headers, args.into)
            listing = args.into / "releases.txt"
            old = listing.read_text()
            if (new := with_release(old, release)) != old:
                plan.files[listing] = new.encode()
            write_plan(plan)
            summary = f"CUDA {release}: {len(plan.changes)} changes in {len(plan.files)} files"
            print(*plan.changes, summary, sep="\n")


if __name__ == "__main__":
    try:
        main()
    except (GpuspecError, OSError) as error:
        sys.exit(f"error: {error}")
