"""A probe or a deviation with a misspelt subject would silently never apply."""

import pytest

from gpuspec.spec.registry import Registry
from gpuspec.verify.naming import by_every_name
from gpuspec.verify.probe import Instead
from gpuspec.verify.survey import PACKAGES
from gpuspec.verify.worker import list_backends


@pytest.mark.parametrize("package", PACKAGES)
def test_probes_and_deviations_refer_to_things_that_exist(package):
    backends = list_backends(package)
    if isinstance(backends, str):
        pytest.skip(backends)
    records = by_every_name(Registry().enums())
    for backend in backends:
        enums = {enum for probe in backend.probes for enum in probe.enums}
        assert enums - records.keys() == set()
        variants = {v.header_name for enum in enums for v in records[enum].variants}
        assert {name for probe in backend.probes for name in probe.variants} <= variants
        probes = {probe.name for probe in backend.probes}
        for deviation in backend.deviations:
            assert deviation.subject in (
                probes if deviation.instead is Instead.FAILURE else variants
            )
