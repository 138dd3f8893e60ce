"""A step of a HeroQuest evening on the page, typed in the words of `act`."""

from clixjudge.core.errors import InputError
from clixjudge.core.ruling import Answer
from clixjudge.judge.base.context import Context
from clixjudge.judge.heroquest.tapped import playing
from clixjudge.judge.table.routes import routed
from clixjudge.judge.table.typed import action_words
from clixjudge.judge.table.typed.words import is_yaml
from clixjudge.judge.table.unkept import UnkeptTable
from clixjudge.library.files.table_file import Situation


def say(context: Context, situation: Situation, line: str) -> Answer:
    table, words = UnkeptTable(playing.tidied(context, situation), context.ruleset), line.split()
    if not words or is_yaml(words[0]):
        raise InputError('Give the action in words, like "elf attack orc".')
    actions = action_words.actions(context, words, [], table.situation)
    return playing.ruled(context, situation, [routed(context, table, action, []) for action in actions])
