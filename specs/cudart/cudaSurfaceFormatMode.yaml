# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSurfaceFormatMode
doc: Whether a surface access imposes its own format or follows the array's.
repr: u32
variants:
  - {name: cudaFormatModeForced, value: 0}
  - {name: cudaFormatModeAuto, value: 1}
