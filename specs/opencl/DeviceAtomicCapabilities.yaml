# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: DeviceAtomicCapabilities
c_name: cl_device_atomic_capabilities
doc: The memory orders and scopes that a device offers for atomics and fences.
repr: u64
kind: flags
since: "3.0"
variants:
  - {name: OrderRelaxed, c_name: CL_DEVICE_ATOMIC_ORDER_RELAXED, value: 0x1}
  - {name: OrderAcqRel, c_name: CL_DEVICE_ATOMIC_ORDER_ACQ_REL, value: 0x2}
  - {name: OrderSeqCst, c_name: CL_DEVICE_ATOMIC_ORDER_SEQ_CST, value: 0x4}
  - {name: ScopeWorkItem, c_name: CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM, value: 0x8}
  - {name: ScopeWorkGroup, c_name: CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP, value: 0x10}
  - {name: ScopeDevice, c_name: CL_DEVICE_ATOMIC_SCOPE_DEVICE, value: 0x20}
  - {name: ScopeAllDevices, c_name: CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES, value: 0x40}
