"""Scores answers from Python through one long-lived `pencilcheck batch` process.

Run it as: python3 scorer.py [COMMAND...], where COMMAND starts pencilcheck.
"""

import json
import subprocess
import sys


class Scorer:
    def __init__(self, command=("npx", "--no", "pencilcheck")):
        self.process = subprocess.Popen(
            [*command, "batch", "--quiet", "--jobs", "1"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def score(self, puzzle, answer):
        """Returns the verdict, or a dict with an "error" if the puzzle or answer cannot be read."""
        print(json.dumps({"puzzle": puzzle, "answer": answer}), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        self.process.wait()


if __name__ == "__main__":
    with Scorer(sys.argv[1:]) if sys.argv[1:] else Scorer() as scorer:
        for attempt in ([".#.", ".#."], ["##.", "..."], [".#."]):
            result = scorer.score("https://puzz.link/p?nurikabe/3/2/2j2", attempt)
            print(result.get("error") or result["failcode"] or "complete")
