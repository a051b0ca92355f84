"""From YAML files to validated records: reading, checking, caching and finding specs."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
# A wheel carries specs/ and schema/ inside the package; a checkout has them beside it.
_DATA = _PACKAGE if os.path.isdir(os.path.join(_PACKAGE, "specs")) else os.path.dirname(_PACKAGE)

BUNDLED_SPECS = os.path.join(_DATA, "specs")
RELEASES_FILE = os.path.join(BUNDLED_SPECS, "releases.txt")
SCHEMA_FILE = os.path.join(_DATA, "schema", "enum.schema.json")
