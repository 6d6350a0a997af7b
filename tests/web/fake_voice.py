"""The Voice port, for a phone that only notes what it would have sounded."""


class FakeVoice:
    def __init__(self, languages=("en", "de"), clock=lambda: 0):
        self.languages = set(languages)
        self.clock = clock
        self.on_screen = True
        self.heard = []  # (seconds, kind, *details)
        self.changed = lambda: None

    @property
    def said(self):
        return [sound[2] for sound in self.heard if sound[1] == "say"]

    def speaks(self, language):
        return language in self.languages

    def on_change(self, callback):
        self.changed = callback

    def in_front(self):
        return self.on_screen

    def say(self, text, language):
        assert self.speaks(language)
        self._sound("say", text, language)

    def chime(self, pitches):
        self._sound("chime", tuple(pitches))

    def surf(self):
        self._sound("surf")

    def hush(self):
        self._sound("hush")

    def _sound(self, *sound):
        self.heard.append((self.clock(), *sound))
