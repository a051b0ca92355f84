# yaml-language-server: $schema=../../schema/enum.schema.json
api: cudart
name: cudaAsyncNotificationType
aliases: [cudaAsyncNotificationType_enum]
doc: The reason for which the runtime calls a registered notification callback.
repr: u32
since: "12.4"
variants:
  - {name: cudaAsyncNotificationTypeOverBudget, value: 0x1}
