"""The process that reads a large file or text: bytes come in, and a pickled outcome goes out."""

import pickle
import sys
from pkgutil import resolve_name
from traceback import format_exc

from handlers.features.transfer.document_worker import Failure, limit_resources
from locales import speaking


def main() -> None:
    function, seconds, language = sys.argv[1:]
    limit_resources(int(seconds))
    try:
        with speaking(language):
            outcome = resolve_name(function)(sys.stdin.buffer.read())
    except MemoryError:
        sys.exit(Failure.TOO_HEAVY)
    except Exception as error:
        # Pickling drops the traceback.
        error.add_note(format_exc())
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    main()
