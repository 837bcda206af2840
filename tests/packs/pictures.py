"""Small pictures for tests."""

import struct
import zlib


def svg(inside='<circle cx="5" cy="5" r="4" fill="teal"/>'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n{inside}</svg>'.encode()


def png(side=1):
    head = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    rows = b"IDAT" + zlib.compress((b"\0" + b"\xff\x80\0" * side) * side)
    chunks = (
        (len(it) - 4).to_bytes(4) + it + zlib.crc32(it).to_bytes(4) for it in (head, rows, b"IEND")
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def draw(pack, name, raw):
    path = pack / "art" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(raw)
    return pack
