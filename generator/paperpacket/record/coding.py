"""Record ↔ JSON, and the CODE that is printed on every page."""

from codecs import BOM_UTF8
from collections.abc import Callable
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from paperpacket.faults import FaultError, Place, fault
from paperpacket.language import LANGUAGES
from paperpacket.record.schema import FORMAT, Record

MOST_RECORD_BYTES = 1_000_000_000

_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U, which are misread
_CODE_LENGTH = 6


class _Stamp(msgspec.Struct):
    format: int


def _as_read(part: msgspec.Struct) -> bytes:
    """msgspec omits a default by identity, so a "letter" that was typed is written, but not once read."""
    return msgspec.json.encode(msgspec.json.decode(msgspec.json.encode(part), type=type(part)))


def _digest(record: Record, encode: Callable[[msgspec.Struct], bytes] = msgspec.json.encode) -> str:
    """A version at a time, so that a district's record is not held twice."""
    digest = sha256(_as_read(replace(record, versions=(), checksum="")))
    for version in record.versions:
        digest.update(encode(version))
    return digest.hexdigest()


def with_code(record: Record) -> Record:
    """The CODE follows from everything else, so other content or settings never share a file name."""
    number = int(_digest(replace(record, code="")), 16)
    code = "".join(_CODE_LETTERS[number >> 5 * place & 31] for place in range(_CODE_LENGTH))
    return replace(record, code=code)


def encode_record(record: Record) -> bytes:
    return msgspec.json.encode(replace(record, checksum=_digest(record, _as_read)))


def decode_record(data: bytes, name: str) -> Record:
    def damaged(cause: object) -> FaultError:
        hint = "Use an untouched copy of the NAME-CODE-key.json file that `build` wrote in answer_keys."
        return fault(f"this is not a paperpacket record, or it is damaged: {cause}", Place(name), hint)

    data = data.removeprefix(BOM_UTF8)  # Notepad adds it
    try:
        found = msgspec.json.decode(data, type=_Stamp).format
        if found > FORMAT:
            message = f"this record is of format {found}, and this paperpacket reads up to format {FORMAT}"
            raise fault(message, Place(name), "It was made by a newer paperpacket. Update this one.")
        record = msgspec.json.decode(data, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise damaged(error) from None
    if record.checksum != _digest(record) or record.language_code not in LANGUAGES or not record.versions:
        raise damaged("it has changed since it was written")
    return record
