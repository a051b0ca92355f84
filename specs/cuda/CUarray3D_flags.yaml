# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUarray3D_flags
doc: The shape and permitted uses of an array, in the Flags field of CUDA_ARRAY3D_DESCRIPTOR.
kind: flags
repr: u32
variants:
  - {name: CUDA_ARRAY3D_LAYERED, value: 0x1}
  - {name: CUDA_ARRAY3D_2DARRAY, alias_of: CUDA_ARRAY3D_LAYERED}
  - {name: CUDA_ARRAY3D_SURFACE_LDST, value: 0x2}
  - {name: CUDA_ARRAY3D_CUBEMAP, value: 0x4}
  - {name: CUDA_ARRAY3D_TEXTURE_GATHER, value: 0x8}
  - {name: CUDA_ARRAY3D_DEPTH_TEXTURE, value: 0x10}
  - {name: CUDA_ARRAY3D_COLOR_ATTACHMENT, value: 0x20}
  - {name: CUDA_ARRAY3D_SPARSE, value: 0x40}
  - {name: CUDA_ARRAY3D_DEFERRED_MAPPING, value: 0x80}
  - {name: CUDA_ARRAY3D_VIDEO_ENCODE_DECODE, value: 0x100, since: "12.5"}
