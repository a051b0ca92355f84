# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaSynchronizationPolicy
doc: How a host thread waits for one stream to finish.
repr: u32
variants:
  - {name: cudaSyncPolicyAuto, value: 1}
  - {name: cudaSyncPolicySpin, value: 2}
  - {name: cudaSyncPolicyYield, value: 3}
  - {name: cudaSyncPolicyBlockingSync, value: 4}
