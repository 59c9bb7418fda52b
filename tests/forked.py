"""The real command in a process of its own, copied from one that has already loaded it. That saves a second a start."""

import multiprocessing
import os
import sys
from io import FileIO, TextIOWrapper
from multiprocessing.connection import Connection

from cardref.cli import main

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])


def _run(arguments, environment, stdout, stderr):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(stdout.fileno(), 1)
    os.dup2(stderr.fileno(), 2)
    sys.stdout, sys.stderr = (TextIOWrapper(FileIO(number, "w"), line_buffering=True) for number in (1, 2))
    main(arguments, prog_name="cardref")


def forked(arguments, stdout, stderr):
    """Starts it, writing to two file descriptors. Only a `Connection` can carry one to the new process."""
    with Connection(os.dup(stdout)) as out, Connection(os.dup(stderr)) as err:
        process = _context.Process(target=_run, args=(list(map(str, arguments)), dict(os.environ), out, err))
        process.start()
    return process
