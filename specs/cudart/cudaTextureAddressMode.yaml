# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaTextureAddressMode
doc: What a texture fetch returns for coordinates outside the texture.
repr: u32
variants:
  - {name: cudaAddressModeWrap, value: 0}
  - {name: cudaAddressModeClamp, value: 1}
  - {name: cudaAddressModeMirror, value: 2}
  - {name: cudaAddressModeBorder, value: 3}
