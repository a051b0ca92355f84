# yaml-language-server: $schema=../../schema/enum.schema.json
api: cuda
name: CUasyncNotificationType
aliases: [CUasyncNotificationType_enum]
doc: The reason for which the driver calls a registered notification callback.
repr: u32
since: "12.4"
variants:
  - {name: CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET, value: 0x1}
