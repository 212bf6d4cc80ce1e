"""What is worth a warning in an input that can be solved, beyond the reader's own warnings."""

from solver.messages import Message
from solver.reading import Reading, disagreement

_MOST_NAMED = 10


def on_reading(reading: Reading) -> list[Message]:
    """The lines that were ignored, and where the cases go beyond what the judge sends."""
    return _ignored_lines(reading.ignored) + _beyond_the_judge(reading)


def on_answer(reading: Reading, number: int, output: str) -> list[Message]:
    """Whether the answer pasted with case `number`, from 1, differs from `output`."""
    found = disagreement(number, reading.expected[number - 1], output)
    return [found] if found else []


def _ignored_lines(lines: list[int]) -> list[Message]:
    if not lines:
        return []
    return [
        Message(
            "ignored_lines",
            "{count:Line|Lines} {lines} {count:is|are} not part of the puzzle and "
            "{count:was|were} ignored.",
            count=len(lines),
            lines=_first_few(lines),
        )
    ]


def _beyond_the_judge(reading: Reading) -> list[Message]:
    """Each warning once, however many cases share it."""
    if len(reading.cases) == 1:
        return reading.cases[0].warnings()
    shared: dict[str, tuple[Message, list[int]]] = {}
    for number, case in enumerate(reading.cases, 1):
        for warning in case.warnings():
            shared.setdefault(str(warning), (warning, []))[1].append(number)
    return [
        Message(
            warning.code,
            "{count:Case|Cases} {numbers}: {warning}",
            count=len(numbers),
            numbers=_first_few(numbers),
            warning=warning,
        )
        for warning, numbers in shared.values()
    ]


def _first_few(numbers: list[int]) -> list[object]:
    return [*numbers[:_MOST_NAMED], *["…"] * (len(numbers) > _MOST_NAMED)]
