# yaml-language-server: $schema=../../schema/enum.schema.json
api: opencl
name: MemMigrationFlagsExt
c_name: cl_mem_migration_flags_ext
doc: Where clEnqueueMigrateMemObjectEXT, the forerunner of the core call, sends memory.
repr: u64
kind: flags
variants:
  - {name: Host, c_name: CL_MIGRATE_MEM_OBJECT_HOST_EXT, value: 0x1, extension: cl_ext_migrate_memobject}
