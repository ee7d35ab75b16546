"""From the bytes of a file to its meaningful lines."""

import codecs
import re
import unicodedata
from collections.abc import Iterator

from rumpus.core.errors import Malformed

MAX_RECORD_BYTES = 2_000_000

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class BadRecord(Malformed):
    """`line` counts from 1."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason, "bad_record", line=line)
        self.line = line


def decode(data: bytes) -> str:
    """The text of a record in whichever encoding an editor saved it."""
    if len(data) > MAX_RECORD_BYTES:
        raise BadRecord(1, f"A record may be at most {MAX_RECORD_BYTES:,} bytes long.")
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def meaningful_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each numbered line that is more than a comment, with single spaces between its words."""
    for number, line in enumerate(_LINE_BREAK.split(text), 1):
        plain = unicodedata.normalize("NFKC", line.partition("#")[0]).translate(_INVISIBLE)
        if words := plain.split():
            yield number, " ".join(words)
