"""Room codes and seat tokens."""

import hashlib
import secrets

CODE_LENGTH = 4
# No vowels, so no words; and nothing that looks like a digit or another of these letters.
ALPHABET = "BCDFGHJKMNPRSTVWXZ"
_RUDE_WITHOUT_VOWELS = (
    *("BDSM", "BJ", "BTCH", "CCK", "CK", "CNT", "DMN", "FC", "FG", "FK", "JZ", "KKK", "KNT", "NG"),
    *("NZ", "PRN", "PSS", "SHT", "SS", "STD", "SX", "TTS", "TWT", "WNK", "WTF", "XXX"),
)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
        if not any(letters in code for letters in _RUDE_WITHOUT_VOWELS):
            return code


def could_be_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and all(letter in ALPHABET for letter in text)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    """Only this is stored, so a copy of the database takes nobody's seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
