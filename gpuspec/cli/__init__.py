"""The `gpuspec` command: one module a subcommand, and the only code that prints."""
