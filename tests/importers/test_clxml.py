"""`gpuspec import cl.xml`, on a small registry of our own and on Khronos's (GPUSPEC_CL_XML)."""

import os
import re
import shutil
from pathlib import Path

import pytest

from gpuspec.spec import BUNDLED_SPECS
from gpuspec.spec.registry import read_folder

REGISTRY = """<?xml version="1.0" encoding="UTF-8"?>
<registry>
  <types>
    <type category="define">typedef <type>cl_ulong</type> <name>cl_bitfield</name>;</type>
    <type category="define">typedef <type>cl_bitfield</type> <name>cl_device_type</name>;</type>
    <type category="define">typedef <type>cl_uint</type> <name>cl_device_info</name>;</type>
    <!-- types -->
  </types>
  <enums name="Constants"><enum name="CL_CHAR_BIT" value="8"/></enums>
  <enums name="ErrorCodes.0">
    <enum name="CL_SUCCESS" value="0"/><enum name="CL_INVALID_VALUE" value="-30"/>
  </enums>
  <enums name="cl_device_type" type="bitmask">
    <enum name="CL_DEVICE_TYPE_CPU" bitpos="1"/><enum name="CL_DEVICE_TYPE_GPU" bitpos="2"/>
    <enum name="CL_DEVICE_TYPE_ALL" value="0xFFFFFFFF"/>
  </enums>
  <enums name="cl_device_info">
    <enum name="CL_DEVICE_UUID_KHR" value="0x106A"/><enum name="CL_DEVICE_UUID" value="0x106A"/>
    <enum name="CL_DEVICE_NAME" value="0x102B"/>
  </enums>
  <!-- enums -->
  <feature api="opencl" number="1.0">
    <require comment="Error codes">
      <enum name="CL_SUCCESS"/><enum name="CL_INVALID_VALUE"/>
    </require>
    <require comment="cl_device_type - bitfield">
      <enum name="CL_DEVICE_TYPE_CPU"/><enum name="CL_DEVICE_TYPE_GPU"/>
      <enum name="CL_DEVICE_TYPE_ALL"/>
    </require>
    <require comment="cl_device_info, deprecated later"><enum name="CL_DEVICE_NAME"/></require>
  </feature>
  <feature api="opencl" number="3.1">
    <require comment="cl_device_info"><enum name="CL_DEVICE_UUID"/></require>
  </feature>
  <!-- features -->
  <extensions>
    <extension name="cl_khr_device_uuid" supported="opencl">
      <require comment="cl_device_info"><enum name="CL_DEVICE_UUID_KHR"/></require>
    </extension>
    <!-- extensions -->
  </extensions>
</registry>
"""

NEWER = {
    "types": '<type category="define"><type>cl_uint</type><name>cl_fan_mode_ext</name></type>',
    "enums": """<enums name="enums.6000">
        <enum name="CL_DEVICE_FAN_SPEED" value="0x6000"/>
        <enum name="CL_FAN_MODE_NONE_EXT" value="0x6001"/>
        <enum name="CL_FAN_MODE_2X_EXT" value="0x6002"/>
        <enum name="CL_MYSTERY_EXT" value="0x6003"/>
        <enum name="CL_FAN_RATIO_EXT" value="1.5f"/>
      </enums>
      <enums name="ErrorCodes.2000"><enum name="CL_FAN_STALLED_EXT" value="-2000"/></enums>""",
    "features": """<feature api="opencl" number="3.2">
        <require comment="cl_device_info"><enum name="CL_DEVICE_FAN_SPEED"/></require>
      </feature>""",
    "extensions": """<extension name="cl_ext_fan" supported="opencl">
        <require comment="cl_fan_mode_ext">
          <enum name="CL_FAN_MODE_NONE_EXT"/><enum name="CL_FAN_MODE_2X_EXT"/>
          <enum name="CL_FAN_RATIO_EXT"/>
        </require>
        <require><enum name="CL_MYSTERY_EXT"/><enum name="CL_FAN_STALLED_EXT"/></require>
      </extension>""",
}


def newer_registry():
    return re.sub(r"<!-- (\w+) -->", lambda marker: NEWER[marker[1]], REGISTRY)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.yaml")}


def specs_in(folder):
    return {record.name: record for record in read_folder(folder)}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "specs"


@pytest.fixture
def import_xml(cli, tmp_path, folder):
    def run(text, status=0):
        source = tmp_path / "cl.xml"
        source.write_bytes(text if isinstance(text, bytes) else text.encode())
        done = cli("import", source, "--into", folder)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


def test_an_empty_folder_gets_typed_and_dated_specs(import_xml, folder):
    done = import_xml(REGISTRY)
    specs = specs_in(folder)
    assert set(specs) == {"DeviceInfo", "DeviceType", "ErrorCode"}
    kinds = specs["DeviceType"]
    assert (kinds.c_name, kinds.repr, kinds.kind) == ("cl_device_type", "u64", "flags")
    assert [(v.name, v.value, v.role) for v in kinds.variants] == [
        ("Cpu", 2, None),
        ("Gpu", 4, None),
        ("All", 0xFFFFFFFF, "mask"),
    ]
    assert [(v.name, v.alias_of, v.since, v.extension) for v in specs["DeviceInfo"].variants] == [
        ("Name", None, "1.0", None),
        ("Uuid", None, "3.1", None),
        ("UuidKhr", "Uuid", None, "cl_khr_device_uuid"),
    ]
    assert specs["ErrorCode"].variant("InvalidValue").value == -30
    assert "placed 8 of 9 constants" in done.stderr
    assert "left out numeric limits" in done.stderr


def test_a_newer_registry_extends_the_bundled_specs_and_names_what_is_left(import_xml, folder):
    shutil.copytree(Path(BUNDLED_SPECS, "opencl"), folder / "opencl")
    before = contents(folder)
    done = import_xml(newer_registry())

    specs = specs_in(folder)
    assert specs["DeviceInfo"].variant("FanSpeed").since == "3.2"
    assert specs["ErrorCode"].variant("FanStalledExt").extension == "cl_ext_fan"
    assert [variant.name for variant in specs["FanModeExt"].variants] == ["NoneType", "Mode2x"]
    assert "could not place CL_MYSTERY_EXT = 0x6003 (cl_ext_fan)" in done.stderr
    assert "CL_FAN_RATIO_EXT = 1.5f: its value is not a plain integer" in done.stderr
    after = contents(folder)
    for path, text in before.items():
        assert set(text.splitlines()) <= set(after[path].splitlines())

    import_xml(newer_registry())
    assert contents(folder) == after


def test_a_constant_placed_or_moved_by_hand_stays_there(import_xml, folder):
    import_xml(newer_registry())
    info = folder / "opencl" / "DeviceInfo.yaml"
    info.write_text(re.sub(r".*FanSpeed.*\n", "", info.read_text()))
    (folder / "opencl" / "Mine.yaml").write_text(
        "api: opencl\nname: Mine\nrepr: u32\nvariants:\n"
        "  - {name: Speed, c_name: CL_DEVICE_FAN_SPEED, value: 0x6000}\n"
        "  - {name: Riddle, c_name: CL_MYSTERY_EXT, value: 0x6003}\n"
    )
    before = contents(folder)
    assert "CL_MYSTERY_EXT" not in import_xml(newer_registry()).stderr
    assert contents(folder) == before

    import_xml(newer_registry().replace("0x6003", "0x6004"))
    assert specs_in(folder)["Mine"].variant("Riddle").value == 0x6004


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + REGISTRY.replace("\n", "\r\n").encode(),
        REGISTRY.replace("UTF-8", "UTF-16").encode("utf-16"),
    ],
    ids=["bom-crlf", "utf-16"],
)
def test_how_the_file_was_saved_makes_no_difference(import_xml, folder, saved):
    import_xml(REGISTRY)
    clean = contents(folder)
    shutil.rmtree(folder)
    import_xml(saved)
    assert contents(folder) == clean


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not well-formed XML"),
        (REGISTRY[:700], "line"),
        (REGISTRY.replace("UTF-8", "klingon"), "klingon"),
        (REGISTRY.replace('api="opencl"', 'api="vulkan"'), "not Khronos's cl.xml"),
        (REGISTRY.replace('number="3.1"', 'number="next"'), "'next'"),
        (REGISTRY.replace('"0x102B"', '"0x100000000"'), "u32"),
    ],
    ids=["empty", "truncated", "encoding", "foreign", "version", "too-wide"],
)
def test_a_bad_file_is_refused_and_nothing_is_written(import_xml, folder, text, cause):
    assert cause in import_xml(text, status=2).stderr
    assert not contents(folder)


@pytest.fixture
def khronos():
    if "GPUSPEC_CL_XML" not in os.environ:
        pytest.skip("set GPUSPEC_CL_XML to Khronos's cl.xml (OpenCL-Docs 1fb076bc)")
    return Path(os.environ["GPUSPEC_CL_XML"]).read_bytes()


def test_khronos_registry_changes_nothing_in_the_bundled_specs(import_xml, folder, khronos):
    shutil.copytree(Path(BUNDLED_SPECS, "opencl"), folder / "opencl")
    before = contents(folder)
    assert "could not place" not in import_xml(khronos).stderr
    assert contents(folder) == before


def test_khronos_registry_alone_gives_the_bundled_names_values_and_history(
    import_xml, folder, khronos
):
    def facts(specs):
        return {
            (enum.name, enum.kind, enum.since, *variant.replace(doc=None, line=0).row())
            for enum in specs.values()
            for variant in enum.variants
            if f'"{variant.c_name}"'.encode() in khronos
        }

    import_xml(khronos)
    assert facts(specs_in(folder)) == facts(specs_in(Path(BUNDLED_SPECS, "opencl")))
