"""The threads for whatever is slow: one for the journal, and one for a programme's jobs."""

import logging
import queue
import threading
from concurrent.futures import Future

from radio.journal import Journal
from radio.session.actions import Log, Work, Write
from radio.session.events import Done, Event, Written

RETRY = 1.0  # seconds between tries at a disk that has failed
EXIT_TIMEOUT = 5.0  # seconds that the end of the program waits for a disk that hangs


class Workers:
    """Runs writes and jobs on daemon threads, so that a hung disk cannot hang the exit."""

    def __init__(self, journal: Journal) -> None:
        self.writing = self.working = 0  # how many writes and jobs have had no answer
        self._journal, self._sent = journal, 0
        self._answers: queue.SimpleQueue[Written | Done] = queue.SimpleQueue()
        self._writes: queue.SimpleQueue[Write | None] = queue.SimpleQueue()
        self._jobs: queue.SimpleQueue[Work | Log | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="journal", daemon=True)
        self._writer.start()
        threading.Thread(target=self._work, name="jobs", daemon=True).start()

    def submit(self, action: Write | Work | Log) -> None:
        if isinstance(action, Write):
            self._sent, self.writing = self._sent + 1, self.writing + 1
            self._writes.put(action)
        else:
            if isinstance(action, Work):
                self.working += 1
            self._jobs.put(action)

    def answer(self, wait: float | None) -> Event | None:
        try:
            event = self._answers.get(timeout=wait)
        except queue.Empty:
            return None
        if isinstance(event, Written):
            self.writing = self._sent - event.count
        else:
            self.working -= 1
        return event

    def close(self) -> None:
        self._jobs.put(None)
        self._writes.put(None)
        self._writer.join(EXIT_TIMEOUT)

    def _write(self) -> None:
        journal, count = self._journal, 0
        while True:
            try:
                if not (write := self._writes.get(timeout=RETRY if journal.failure else None)):
                    return
                journal.add(write.t, write.record, durable=write.durable)
                count += 1
            except queue.Empty:
                journal.retry()
            self._answers.put(Written(count, journal.failure))

    def _work(self) -> None:
        while work := self._jobs.get():
            if isinstance(work, Log):
                logging.getLogger(__name__).error(
                    "The game went on after this", exc_info=work.error
                )
                continue
            outcome: Future[object] = Future()
            try:
                outcome.set_result(work.job())
            except Exception as error:
                outcome.set_exception(error)
            self._answers.put(Done(work.name, outcome.result))
