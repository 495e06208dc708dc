"""Which key was meant, whatever the keyboard's layout."""

_QUESTION_MARKS = ("?", "\u061f", "\u055e", "\uff1f")  # Also Arabic, Armenian and full-width.


def meant_key(key: str, code: str, *, shift: bool, caps_lock: bool) -> str:
    """From what a key types and where it lies. A capital means that Shift is held.

    Latin layouts go by the letter. Keyboards for other scripts have QWERTY printed on them too.
    """
    if key in _QUESTION_MARKS:
        return "?"
    if code.startswith("Digit") and not (key.isascii() and key.isdigit()):
        return code[-1]  # Czech and French keyboards have letters there.
    if code.startswith("Key") and _of_another_script(key):
        key = code[-1]
    elif not (caps_lock and len(key) == 1):
        return key
    return key.upper() if shift else key.lower()


def _of_another_script(key: str) -> bool:
    """From Greek on, but for the blocks of further Latin letters and of symbols."""
    return "\u0370" <= key < "\u1e00" or key >= "\u2c00"
