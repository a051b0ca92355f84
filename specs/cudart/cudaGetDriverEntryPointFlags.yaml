# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGetDriverEntryPointFlags
doc: Which default-stream flavour of a driver function the runtime looks up.
kind: flags
repr: u32
variants:
  - {name: cudaEnableDefault, value: 0x0}
  - {name: cudaEnableLegacyStream, value: 0x1}
  - {name: cudaEnablePerThreadDefaultStream, value: 0x2}
