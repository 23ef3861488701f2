"""A small environment for an agent (reset, step, verdict) over one long-lived `pencilcheck batch` process.

Run it as: python3 scorer.py [COMMAND...], where COMMAND starts pencilcheck.
"""

import json
import subprocess
import sys


class Scorer:
    def __init__(self, command=("npx", "--no", "pencilcheck")):
        options = ["--quiet", "--jobs", "1", "--message", "--explain", "--with-conflicts", "--text", "--pzprv3"]
        self.process = subprocess.Popen(
            [*command, "batch", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.puzzle, self.moves, self.reply = None, [], None

    def score(self, puzzle, answer, symbols=None):
        """Judges a whole answer. Like every reply, this has an "error" if something cannot be read."""
        return self._ask(puzzle=puzzle, answer=answer, symbols=symbols)

    def reset(self, puzzle):
        """Starts on a puzzle. The reply's "text" shows it."""
        self.puzzle, self.moves = puzzle, []
        self.reply = self._ask(puzzle=puzzle)
        return self.reply

    def step(self, move):
        """Plays a move. One that is refused changes nothing."""
        # A file does not keep the cursor, so all the moves are played again.
        reply = self._ask(puzzle=self.puzzle, moves=[*self.moves, move])
        if "error" not in reply:
            self.moves.append(move)
            self.reply = reply
        return reply

    def verdict(self):
        """The reply for the board as it stands."""
        return self.reply

    def _ask(self, **record):
        print(json.dumps(record), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        self.process.wait()


if __name__ == "__main__":
    with Scorer(sys.argv[1:]) if sys.argv[1:] else Scorer() as scorer:
        print(scorer.reset("https://puzz.link/p?nurikabe/3/2/2j2")["text"])
        for move in ("mouse,left,3,1", "editmode", "mouse,left,3,3"):
            reply = scorer.step(move)
            print(move, "->", reply.get("error") or reply["message"])
        print(scorer.verdict()["text"])
        print(scorer.score(scorer.puzzle, "It is <answer>XXO/OOO</answer>", {"X": "#", "O": "."})["failcode"])
