"""From records to real Python enums: classes, traits, flags and decoding."""
