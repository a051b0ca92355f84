"""Check specs against live drivers and against the constants compiled into bindings."""
