"""Which type each constant belongs to.

cl.xml has no typed groups. The comment on a <require> names the type of most constants; the
tables here cover the rest, and the comments that are wrong. Patterns match the whole name
after `CL_`.
"""

import re
from collections.abc import Mapping

from gpuspec.importers.clxml.document import Constant, Document
from gpuspec.spec.versions import version_key

# Every typedef that can hold an enum comes down to one of these. intptr_t is taken as 64 bits.
WIDTHS = {
    "cl_int": "i32",
    "cl_uint": "u32",
    "cl_ulong": "u64",
    "cl_bitfield": "u64",
    "cl_properties": "u64",
    "intptr_t": "i64",
}

# Groups that the API passes as a bare integer, with the type of that integer.
UNTYPED = {
    "error_code": "cl_int",
    "command_execution_status": "cl_int",
    "command_termination_reason_arm": "cl_uint",
    "affinity_domain_ext": "cl_ulong",
    "allocation_type_qcom": "cl_uint",
    "host_cache_policy_qcom": "cl_uint",
    "work_group_arbitration_algorithm_img": "cl_properties",
    "work_group_scheduling_algorithm_img": "cl_properties",
    "avc_me_version_intel": "cl_uint",
    "me_bidir_weight_intel": "cl_uint",
    "me_chroma_predictor_mode_intel": "cl_uint",
    "me_cost_penalty_intel": "cl_uint",
    "me_cost_precision_intel": "cl_uint",
    "me_input_mode_intel": "cl_uint",
    "me_intra_predict_flags_intel": "cl_uint",
    "me_luma_predictor_mode_intel": "cl_uint",
    "me_mb_type_intel": "cl_uint",
    "me_sad_adjust_mode_intel": "cl_uint",
    "me_search_path_intel": "cl_uint",
    "me_skip_block_type_intel": "cl_uint",
    "me_subpixel_mode_intel": "cl_uint",
    "me_version_intel": "cl_uint",
}
_NARROW_FLAGS = {"me_intra_predict_flags_intel"}

_LEFT_OUT = {
    r"(S?CHAR|UCHAR|U?SHRT|U?INT|U?LONG|HALF|FLT|DBL)_(BIT|(MANT_)?DIG|RADIX|EPSILON|M(AX|IN).*)"
    r"|M_.*|NAN|INFINITY|MAXFLOAT|HUGE_VALF?": "numeric limits and mathematical constants",
    r"VERSION_[A-Z]+_BITS.*|.*_MAX_NAME_SIZE.*|[UL]UID_SIZE.*"
    r"|IMPORT_MEMORY_WHOLE_ALLOCATION_ARM": "sizes",
    r"AVC_ME_(?!VERSION_).*": "kernel-language constants",
    r"(DEVICE_TYPE|ERROR|MEM|QUEUE)_RESERVED[0-9]*_[A-Z]+": "numbers that a vendor has reserved",
}

# Headings that describe a type, or misspell it.
_HEADINGS = {
    "Error codes": "error_code",
    "command execution status": "command_execution_status",
    "Command type for events created with clEnqueueAcquireEGLObjectsKHR": "cl_command_type",
    "clGetEventInfo response when param_name is CL_EVENT_COMMAND_TYPE": "cl_command_type",
    "clGetProgramInfo param_name": "cl_program_info",
    "cl_command_termination_reason_arm": "command_termination_reason_arm",
    "cl_device_partition_property_ext - affinity domains": "affinity_domain_ext",
    "cl_media_adapter_set_khr": "cl_dx9_media_adapter_set_khr",
    "cl_media_adapter_type_khr": "cl_dx9_media_adapter_type_khr",
    "cl_mem_alloc_info_intel": "cl_mem_info_intel",
    "cl_semaphore_type": "cl_semaphore_type_khr",
    "cl_uint allocation_type": "allocation_type_qcom",
    "cl_uint host_cache_policy": "host_cache_policy_qcom",
}

# Constants with no heading, or with the wrong one.
_BY_NAME = {
    r"AVC_ME_VERSION_.*": "avc_me_version_intel",
    r"COMMAND_(ACQUIRE|RELEASE)_D3D9_OBJECTS_INTEL": "cl_command_type",
    r"COMMAND_QUEUE_.*_ARBITRATION_ALGORITHM_.+_IMG": "work_group_arbitration_algorithm_img",
    r"COMMAND_QUEUE_.*_SCHEDULING_ALGORITHM_.+_IMG": "work_group_scheduling_algorithm_img",
    # Filed under cl_context_info, though it is clCreateContext that takes them.
    r"CONTEXT_(ADAPTER_.*|(D3D.*|DXVA)_DEVICE_[A-Z]+)": "cl_context_properties",
    r"CONTEXT_(PERF_HINT_QCOM|VA_API_DISPLAY_INTEL)": "cl_context_properties",
    r"DEVICE_MAX_HOST_(READ|WRITE)_PIPES_INTEL": "cl_device_info",
    r"(DEVICE_)?PARTITION_BY_NAMES(_LIST_END)?_INTEL": "cl_device_partition_property",
    r"KERNEL_ARG_HOST_ACCESSIBLE_PIPE_INTEL": "cl_kernel_arg_info",
    r"LAYER_API_VERSION_[0-9]+": "cl_layer_api_version",
    r"LAYER_PROPERTIES_LIST_END": "cl_layer_properties",
    r"ME_.*_INPUT_MODE_INTEL": "me_input_mode_intel",
    r"ME_.*_INTRA_PREDICT_ENABLED_INTEL": "me_intra_predict_flags_intel",
    r"NV21|YV12": "cl_channel_order",
    r"SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR": "cl_semaphore_properties_khr",
    # Each other group of motion estimation is named after the prefix of its constants.
    **{
        f"{key.removesuffix('intel').upper()}.*_INTEL": key
        for key in UNTYPED
        if key.startswith("me_")
    },
}

# Constants that serve in a second type, mostly as both a property and the query for it.
_ALSO = {
    r"MEM_(READ_WRITE|READ_ONLY|WRITE_ONLY|SVM_FINE_GRAIN_BUFFER|SVM_ATOMICS)": "cl_svm_mem_flags",
    r"QUEUE_(PROPERTIES|SIZE)": "cl_queue_properties",
    r"QUEUE_(FAMILY|INDEX)_INTEL": "cl_command_queue_info",
    r"SAMPLER_(NORMALIZED_COORDS|[A-Z_]+_MODE|LOD_MIN|LOD_MAX)": "cl_sampler_properties",
    r"SEMAPHORE_(TYPE|DEVICE_HANDLE_LIST)_KHR": "cl_semaphore_properties_khr",
    r"SEMAPHORE_EXPORT_HANDLE_TYPES_KHR": "cl_semaphore_info_khr",
}

_ROLES = {
    r".*_LIST_END(_[A-Z]+)?": "sentinel",
    r"DEVICE_TYPE_ALL|CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL": "mask",
}


def reason_left_out(constant: Constant) -> str | None:
    return _first_match(_LEFT_OUT, constant)


def role_of(constant: Constant) -> str | None:
    return _first_match(_ROLES, constant)


def types_of(constant: Constant, document: Document) -> list[str]:
    """The types that hold the constant: typedef names or keys of UNTYPED. Never a guess."""
    types = [_first_match(_BY_NAME, constant)]
    if not any(types):
        types = [_type_under(heading, document) for heading in constant.headings]
    if not any(types):
        types = [_type_of_block(constant, document)]
    types.append(_first_match(_ALSO, constant))
    return [key for key in dict.fromkeys(types) if key and base_of(key, document)]


def base_of(key: str, document: Document) -> str | None:
    """The key of WIDTHS that a type comes down to, or None if it cannot hold an enum."""
    base = UNTYPED.get(key) or document.typedefs.get(key)
    return base if base in WIDTHS and key not in WIDTHS else None


def kind_of(key: str, document: Document) -> str:
    return "flags" if key in _NARROW_FLAGS or base_of(key, document) == "cl_bitfield" else "enum"


def since_in(key: str, constant: Constant, document: Document) -> str | None:
    """CL_MEM_READ_ONLY dates from 1.0, but as a cl_svm_mem_flags only from 2.0."""
    if constant.since and key in document.type_since and key == _first_match(_ALSO, constant):
        return max(constant.since, document.type_since[key], key=version_key)
    return constant.since


def _type_under(heading: str, document: Document) -> str | None:
    named = (word for word in re.findall(r"\bcl_\w+", heading) if base_of(word, document))
    return _HEADINGS.get(heading) or next(named, None)


def _type_of_block(constant: Constant, document: Document) -> str | None:
    if constant.block.startswith("ErrorCodes"):
        return "error_code"
    # Only blocks of bits are types. The one called cl_device_info holds dozens of them.
    return constant.block if constant.in_bitmask and base_of(constant.block, document) else None


def _first_match(table: Mapping[str, str], constant: Constant) -> str | None:
    name = constant.name.removeprefix("CL_")
    return next((entry for pattern, entry in table.items() if re.fullmatch(pattern, name)), None)
