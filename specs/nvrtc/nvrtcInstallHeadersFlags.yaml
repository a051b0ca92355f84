# yaml-language-server: $schema=../../schema/enum.schema.json
api: nvrtc
name: nvrtcInstallHeadersFlags
doc: What unpacking NVRTC's bundled headers does when they exist or another process holds the lock.
kind: flags
repr: u32
since: "13.3"
variants:
  - {name: NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS, value: 0x0}
  - {name: NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE, value: 0x1}
  - {name: NVRTC_INSTALL_HEADERS_NO_WAIT, value: 0x2}
