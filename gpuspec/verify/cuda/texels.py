"""What a texture fetch must give for some bytes, worked out from the meaning of a format's name."""

from dataclasses import dataclass, replace

import numpy as np

NUMPY_KINDS = {"UINT": "u", "SINT": "i", "FLOAT": "f", "UNORM": "u", "SNORM": "i"}


@dataclass(frozen=True)
class Format:
    """A sample of one format, and the channels that decoding it gives."""

    widths: tuple[int, ...]  # the bits of each decoded channel
    size: int  # the bytes of a texel, or of a compressed block
    sample: bytes
    channels: tuple[float, ...]
    fetched_as: str = "f4"
    edge: int = 1  # the texels along a block's side
    blended: bool = False  # the sample is two texels, and the fetch is halfway between them

    def matches(self, fetched: bytes) -> bool:
        seen = np.frombuffer(fetched, self.fetched_as)[: len(self.channels)]
        # Block decoders may round in their own way; an integer cannot be off by so little.
        return bool(np.allclose(seen, self.channels, rtol=0, atol=0.01))


def plain(kind: str, count: int, bits: int) -> Format:
    """`count` channels of `bits` each, of a kind in NUMPY_KINDS."""
    widths, size = (bits,) * count, count * bits // 8
    stored = f"<{NUMPY_KINDS[kind]}{bits // 8}"
    fetched_as = f"{NUMPY_KINDS[kind]}4"
    if bits == 32:
        # All three kinds fetch the same bits, but their means differ.
        sample = np.repeat(np.array([-2.0, 3.0], "<f4"), count).tobytes()
        mean = np.frombuffer(sample, stored).astype(float).mean()
        return Format(widths, size, sample, (mean,) * count, fetched_as, blended=True)
    # Every top bit is set, so that signed and unsigned differ.
    sample = bytes([0xA1, 0xC2, 0xB3, 0xC4, 0x95, 0xC6, 0xD7, 0xB8])[:size]
    values = np.frombuffer(sample, stored).astype(float)
    if kind.endswith("NORM"):
        return Format(widths, size, sample, tuple(values / np.iinfo(stored).max))
    return Format(widths, size, sample, tuple(values), fetched_as)


def _packed(*fields: tuple[int, int]) -> bytes:
    """Sixteen bytes from (value, bits) pairs, lowest bits first."""
    number = position = 0
    for value, bits in fields:
        number |= value % (1 << bits) << position
        position += bits
    return number.to_bytes(16, "little")


def _block(widths: tuple[int, ...], size: int, sample: bytes, *channels: float) -> Format:
    """A compressed block whose indices are all zero, so that each texel is its first endpoint."""
    return Format(widths, size, sample[:size], channels, edge=4)


def _bc6h(signed: bool) -> Format:
    # Mode 11: one pair of 10-bit endpoints, stretched over the bit patterns of finite halves.
    endpoints = (-250, 240, 260) if signed else (480, 500, 520)
    sample = _packed((0b00011, 5), *((endpoint, 10) for endpoint in endpoints))
    patterns = [int((abs(e) + 0.5) * (62 if signed else 31)) for e in endpoints]
    halves = np.array(patterns, "u2").view("f2") * np.sign(endpoints)
    return _block((16, 16, 16), 16, sample, *halves)


def srgb(linear: Format) -> Format:
    """The same bytes, with their colours on the sRGB curve. The samples avoid its straight toe."""
    colours = (((channel + 0.055) / 1.055) ** 2.4 for channel in linear.channels[:3])
    return replace(linear, channels=(*colours, *linear.channels[3:]))


_RGBA = (8, 8, 8, 8)
_COLOUR = ((9, 5), (40, 6), (25, 5))  # blue comes first
_RGB = (25 / 31, 40 / 63, 9 / 31)
_TWO_BYTES = _packed((0xA0, 64), (0x30, 64))

BC1 = _block(_RGBA, 8, _packed(*_COLOUR), *_RGB, 1.0)
BC2 = _block(_RGBA, 16, _packed((0x0B, 64), *_COLOUR), *_RGB, 11 / 15)
BC3 = _block(_RGBA, 16, _packed((0x5B, 64), *_COLOUR), *_RGB, 0x5B / 255)
BC4_UNSIGNED = _block((8,), 8, _TWO_BYTES, 0xA0 / 255)
BC4_SIGNED = _block((8,), 8, _TWO_BYTES, (0xA0 - 256) / 127)
BC5_UNSIGNED = _block((8, 8), 16, _TWO_BYTES, 0xA0 / 255, 0x30 / 255)
BC5_SIGNED = _block((8, 8), 16, _TWO_BYTES, (0xA0 - 256) / 127, 0x30 / 127)
BC6H_UNSIGNED = _bc6h(signed=False)
BC6H_SIGNED = _bc6h(signed=True)
# Mode 6: two 7-bit endpoints for each channel, whose shared eighth bit is left at zero.
_ENDPOINTS = (100, 60, 30, 80)
BC7 = _block(
    _RGBA,
    16,
    _packed((1 << 6, 7), *((endpoint, 14) for endpoint in _ENDPOINTS)),
    *(2 * endpoint / 255 for endpoint in _ENDPOINTS),
)
UNORM_1010102 = Format(
    (10, 10, 10, 2),
    4,
    _packed((900, 10), (500, 10), (200, 10), (2, 2))[:4],
    (900 / 1023, 500 / 1023, 200 / 1023, 2 / 3),
)
