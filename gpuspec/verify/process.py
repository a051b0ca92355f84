"""Worker processes as the parent sees them: a call that returns, or fails within a time limit."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import suppress
from threading import Event, Lock, Thread, Timer
from typing import Any, Literal, Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_COMMAND = ("-P", "-c", "from gpuspec.verify.worker import serve; serve()")
_LAST_WORDS_BYTES = 300


class WorkerFailed(Exception):
    """The call gave no result, and its worker has been stopped."""

    def __init__(self, kind: Literal["crash", "timeout", "error"], detail: str) -> None:
        super().__init__(detail)
        self.kind = kind
        self.detail = detail


class Worker:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._last_words = b""
        self._process = subprocess.Popen(
            (sys.executable, *_COMMAND),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # NumPy would start a thread for each core in every worker.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # so that a driver's own children can be killed with it
        )
        self._listener = Thread(target=self._keep_last_words, daemon=True)
        self._listener.start()

    def call(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run a module-level function in the worker."""
        assert self._process.stdin and self._process.stdout
        late = Event()

        def give_up() -> None:
            late.set()
            self.kill()

        timer = Timer(self._timeout, give_up)
        timer.start()
        self._last_words = b""
        result: T
        try:
            self._process.stdin.write(pickle.dumps((function, arguments, self._timeout)))
            self._process.stdin.flush()
            error, result = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            if late.is_set():
                failure = WorkerFailed("timeout", f"no answer within {self._timeout:g} s")
            else:
                failure = WorkerFailed("crash", self._cause_of_death())
            self.close()
            raise failure from None
        finally:
            timer.cancel()
        if error:
            self.close()  # a driver's errors can stick to its context
            raise WorkerFailed("error", error)
        return result

    def kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        elif self._process.returncode is None:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        # A process stuck inside a kernel driver outlives even SIGKILL.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(self._timeout)
        for stream in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                assert stream
                stream.close()

    def _keep_last_words(self) -> None:
        assert self._process.stderr
        with self._process.stderr as output:
            while chunk := os.read(output.fileno(), 65536):
                self._last_words = (self._last_words + chunk)[-_LAST_WORDS_BYTES:]

    def _cause_of_death(self) -> str:
        self.kill()
        status = self._process.wait()
        cause = f"killed by {signal.strsignal(-status)}" if status < 0 else f"exit status {status}"
        self._listener.join(self._timeout)
        last_words = " ".join(self._last_words.decode(errors="replace").split())
        return f"{cause}: {last_words}" if last_words else cause


class Pool:
    """Threads that drive workers side by side. Leaving the `with` block ends every worker."""

    def __init__(self, jobs: int, timeout: float) -> None:
        # On Linux a worker dies with the thread that started it, so these last as long as the pool.
        self._threads = ThreadPoolExecutor(jobs)
        self._timeout = timeout
        self._workers: list[Worker] = []
        self._lock = Lock()
        self._closed = False

    def start_worker(self) -> Worker:
        with self._lock:
            if self._closed:
                raise CancelledError
            self._workers.append(Worker(self._timeout))
            return self._workers[-1]

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> list[R]:
        return list(self._threads.map(function, items))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()
