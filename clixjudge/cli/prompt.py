"""Asking the person at the terminal for a roll or a choice."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from clixjudge.core.dice import Asker, Choice, Option, Roll
from clixjudge.core.errors import InputError
from clixjudge.core.names import Vocabulary, listing
from clixjudge.view.terminal.console import open_console, print_wrapped

_YES_OR_NO = Vocabulary("answer", {"yes": ["y"], "no": ["n"]})


class Prompter(Asker):
    """An empty answer leaves the question open, so that the ruling stops and shows its work so far."""

    def roll(self, roll: Roll) -> Any:
        named = roll.faces and not any(face.isdigit() for face in roll.faces)
        answer = _ask(f"{roll.prompt} ({listing(roll.faces, 'or')})" if named else roll.prompt, roll.read)
        return super().roll(roll) if answer is None else answer

    def confirm(self, checks: Sequence[str]) -> bool:
        for check in checks:
            print_wrapped(open_console(stderr=True), check, "yellow")
        return bool(_ask("Is the roll still to be made? (yes or no)", _YES_OR_NO.find) == "yes")

    def wants(self, option: Option) -> bool | None:
        answer = _ask(f"{option.prompt} (y or n; Enter skips)", _YES_OR_NO.find)
        return None if answer is None else bool(answer == "yes")

    def choose(self, choice: Choice) -> str:
        # Options that are numbers themselves are not numbered.
        numbered = not any(option.lstrip("+-").isdigit() for option in choice.options)
        numbers = {option: [str(n)] if numbered else [] for n, option in enumerate(choice.options, 1)}
        shown = [f"{number[0]}: {option}" if number else option for option, number in numbers.items()]
        if set(numbers) == {"yes", "no"}:
            answer: str | None = _ask(f"{choice.prompt} (y or n)", _YES_OR_NO.find)
        else:
            answer = _ask(f"{choice.prompt} ({listing(shown, 'or')})", partial(_chosen, numbers))
        return super().choose(choice) if answer is None else answer


def _chosen(numbers: Mapping[str, Sequence[str]], typed: str) -> str:
    """An option, its number, or a part that tells it from the others, as a figure is named elsewhere."""
    from clixjudge.judge.heroclix.figure_names import FigureNames

    answers = Vocabulary("answer", numbers)
    if answers.matches(typed) or any(map(str.isdigit, typed)):
        return answers.find(typed)
    meant = FigureNames({option: {} for option in numbers}).meant(typed)
    return meant[0] if len(meant) == 1 else answers.find(typed)


def _ask(question: str, read: Callable[[str], Any]) -> Any:
    console = open_console(stderr=True)
    print_wrapped(console, question, "bold")
    while True:
        try:
            typed = input("> ").strip()
            return read(typed) if typed else None
        except EOFError:
            print()
            return None
        except InputError as error:
            print_wrapped(console, f"{error.message} Press Enter alone to leave it open.", "red")
