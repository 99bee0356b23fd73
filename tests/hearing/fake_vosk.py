"""A stand-in for the vosk module with English words, as the English model is not always at hand.

It gives the JSON that Vosk documents. It does not listen: a test says what the decoders find.
"""

import json
from collections import Counter

A_WORD = 0.3  # seconds


class FakeVosk:
    """A transcript is words, with a number wherever there is a pause of so many seconds."""

    def __init__(self, words):
        self.words = {"[unk]", *words}
        self.free, self.bound = [""], ""  # the best transcripts, and the grammar's choice
        self.grammars, self.decoded = [], Counter()

    def SetLogLevel(self, level):
        pass

    def Model(self, folder):
        return self

    def vosk_model_find_word(self, word):
        return 1 if word in self.words else -1

    def KaldiRecognizer(self, model, rate, grammar=None):
        if grammar:
            self.grammars.append(json.loads(grammar))
        return _Recogniser(self, grammar and json.loads(grammar))


class _Recogniser:
    def __init__(self, vosk, grammar):
        self._vosk, self._grammar = vosk, grammar
        self._alternatives, self._timed = 0, False

    def SetMaxAlternatives(self, count):
        self._alternatives = count

    def SetWords(self, on):
        self._timed = on

    def AcceptWaveform(self, pcm):
        self._vosk.decoded["bound" if self._grammar else "free", pcm] += 1
        return 0

    def FinalResult(self):
        if self._grammar:
            listed = " ".join(self._grammar).split()
            words = (word if word in listed else "[unk]" for word in self._vosk.bound.split())
            return json.dumps(self._result(" ".join(words)))
        results = [self._result(text) for text in self._vosk.free]
        if not self._alternatives:
            return json.dumps(results[0])
        ranked = [{**one, "confidence": 200.0 - n} for n, one in enumerate(results)]
        return json.dumps({"alternatives": ranked[: self._alternatives]})

    def _result(self, transcript):
        words, now = [], 0.0
        for item in transcript.split():
            if item[0].isdigit():
                now += float(item)
            else:
                words.append({"word": item, "start": now, "end": now + A_WORD})
                now += A_WORD
        text = {"text": " ".join(one["word"] for one in words)}
        return {"result": words, **text} if self._timed and words else text
