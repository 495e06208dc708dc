"""Quiet sounds, made on the spot from sine waves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

VOLUME = 0.07
GAP_SECONDS = 0.2


class Note(NamedTuple):
    delay: float
    hertz: float
    seconds: float
    glide: float = 1
    """How far the pitch has moved by the end."""


SOUNDS = {
    "plant": (Note(0, 220, 0.16, glide=0.5), Note(0, 440, 0.06, glide=0.6)),
    "honey": (Note(0, 660, 0.12, glide=1.5), Note(0.09, 880, 0.18, glide=1.35)),
    "harvest": (Note(0, 523, 0.35), Note(0.09, 659, 0.35), Note(0.18, 784, 0.55)),
}


class Speaker:
    def __init__(self, window: Any) -> None:
        self._window = window
        self._context: Any = None

    def play(self, names: Sequence[str]) -> None:
        if not self._context or self._context.state == "closed":
            self._context = self._window.AudioContext.new()
        for index, name in enumerate(names):
            for note in SOUNDS[name]:
                self._sound(note, self._context.currentTime + index * GAP_SECONDS + note.delay)
        # Suspended, or on iOS interrupted. If a call is still going on, the next sound tries again.
        if self._context.state != "running":
            self._context.resume().catch(lambda _refusal: None)

    def _sound(self, note: Note, start: float) -> None:
        end = start + note.seconds
        tone, envelope = self._context.createOscillator(), self._context.createGain()
        tone.frequency.setValueAtTime(note.hertz, start)
        tone.frequency.exponentialRampToValueAtTime(note.hertz * note.glide, end)
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01)
        envelope.gain.exponentialRampToValueAtTime(VOLUME / 1000, end)
        tone.connect(envelope).connect(self._context.destination)
        tone.start(start)
        tone.stop(end)
