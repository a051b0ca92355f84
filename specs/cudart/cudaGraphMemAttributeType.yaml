# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaGraphMemAttributeType
doc: A counter of the memory that graph allocations use or reserve on a device.
repr: u32
variants:
  - {name: cudaGraphMemAttrUsedMemCurrent, value: 0x0}
  - {name: cudaGraphMemAttrUsedMemHigh, value: 0x1}
  - {name: cudaGraphMemAttrReservedMemCurrent, value: 0x2}
  - {name: cudaGraphMemAttrReservedMemHigh, value: 0x3}
