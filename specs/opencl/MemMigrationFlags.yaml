# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemMigrationFlags
c_name: cl_mem_migration_flags
doc: Where a migration sends memory, and whether its contents need to come along.
repr: u64
kind: flags
since: "1.2"
variants:
  - {name: Host, c_name: CL_MIGRATE_MEM_OBJECT_HOST, value: 0x1}
  - {name: ContentUndefined, c_name: CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, value: 0x2}
