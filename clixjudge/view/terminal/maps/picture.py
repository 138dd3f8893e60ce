"""A picture in the terminal, in ASCII. Colour only repeats what the characters say."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Console
from rich.text import Text

from clixjudge.core.picture import Look, Picture, Place, Symbol
from clixjudge.core.square_ranges import places
from clixjudge.core.squares import Edge, Square, column_name
from clixjudge.view.terminal.console import drawn, plain, print_drawn, print_hanging

Stacks = Mapping[Place, Sequence[Symbol]]
# The row numbers, and the frame on the left.
_GUTTER = 4
_NARROWEST, _WIDEST = 2, 4
_GAP = "   "


def show_on_one_screen(console: Console, picture: Picture, spare: int) -> None:
    """Leaves `spare` rows. If it must, it draws level walls inside the rows, and lets the key scroll off first."""
    whole = drawn(console, lambda: show_picture(console, picture))
    if len(whole) + spare <= console.height or len(picture.columns) * 3 + 2 > console.width:
        print_drawn(console, whole)
        return
    stacks = picture.stacks()
    key = ("_ wall below a square", "A door below a square is drawn after it.")
    _show_legend(console, picture._replace(captions=(*picture.captions, *key)), _crowded_out(stacks, 1))
    console.print(Text("   " + " ".join(column_name(x).ljust(2) for x in picture.columns).rstrip(), "bold"))
    for y in picture.rows:
        line = Text.assemble((f"{y + 1:>2} ", "bold"))
        for square in (Square(x, y) for x in picture.columns):
            line += _squat_cell(stacks, square)
        line.rstrip()
        console.print(line, soft_wrap=True)


def _squat_cell(stacks: Stacks, square: Square) -> Text:
    """What is on the square, then what is below it, then what is to its right."""
    symbols, below, beside = _glyphs(stacks.get(square, ()))[:1], _below(stacks, square), _beside(stacks, square)
    floor = Text("_", _style(below[0])) if below and below[0].glyph == "|" else _edge(below, 1)
    runs_on = below and _below(stacks, square.shifted(1, 0)) and not beside
    cell = _cell(symbols, 1) + floor if below else _cell(symbols, 2)
    return cell + (Text("_") if runs_on else _edge(beside, 1))


def show_picture(console: Console, picture: Picture) -> None:
    stacks = picture.stacks()
    needed = max((len(_glyphs(stack)) for at, stack in stacks.items() if isinstance(at, Square)), default=0)
    room = console.width - _GUTTER
    cell = max(min(needed, room // len(picture.columns) - 1, _WIDEST), _NARROWEST)
    # A board that only just fails to fit, as HeroQuest's does in 80 columns, gives up the frame on its sides.
    tight = len(picture.columns) * (cell + 1) - room in (1, 2)
    most = len(picture.columns) if tight else max(room // (cell + 1), 2)
    # Bands share a column, so that the edges between them are drawn.
    for start in range(0, max(len(picture.columns) - 1, 1), most - 1):
        for line in _band(picture, stacks, picture.columns[start : start + most], cell, tight):
            line.rstrip()
            console.print(line, soft_wrap=True)
    _show_legend(console, picture, _crowded_out(stacks, cell))


def _glyphs(stack: Sequence[Symbol]) -> list[Symbol]:
    """The first symbol with each character."""
    return [symbol for index, symbol in enumerate(stack) if all(symbol.glyph != one.glyph for one in stack[:index])]


def _style(symbol: Symbol) -> str:
    if symbol.look in (Look.DISC, Look.RING):
        return f"bold #ffffff on {symbol.colour}"
    # Greys and black would vanish on some backgrounds.
    return "" if symbol.colour[1:3] == symbol.colour[3:5] == symbol.colour[5:] else symbol.colour


def _band(picture: Picture, stacks: Stacks, columns: range, cell: int, tight: bool) -> Iterator[Text]:
    """The frame is drawn only where the board ends, and a line between two rows only if something lies there."""
    width, height = picture.size
    left, right = "|" if columns[0] == 0 else " ", "|" if columns[-1] == width - 1 else " "
    border = Text(f"   {left}{'-' * (len(columns) * (cell + 1) - 1)}{right}".replace("|", "+"), "dim")
    if tight:
        left, right, border = "", "", Text(f"   {border.plain[3:].strip(' +')}", "dim")
    yield Text("   " + " " * len(left) + " ".join(column_name(x).ljust(cell) for x in columns), "bold")
    if picture.rows[0] == 0:
        yield border.copy()
    for y in picture.rows:
        row = [Square(x, y) for x in columns]
        line = Text.assemble((f"{y + 1:>2} ", "bold"), (left, "dim"))
        for square in row:
            line += _cell(_glyphs(stacks.get(square, ()))[:cell], cell)
            line += Text(right, "dim") if square == row[-1] else _edge(_beside(stacks, square), 1)
        yield line
        if any(_below(stacks, square) for square in row):
            line = Text.assemble("   ", (left, "dim"))
            for square in row:
                line += _edge(_below(stacks, square), cell)
                line += Text(right, "dim") if square == row[-1] else Text(_corner(stacks, square))
            yield line
    if picture.rows[-1] == height - 1:
        yield border


def _beside(stacks: Stacks, square: Square) -> Sequence[Symbol]:
    return stacks.get(Edge(square, square.shifted(1, 0)), ())


def _below(stacks: Stacks, square: Square) -> Sequence[Symbol]:
    return stacks.get(Edge(square, square.shifted(0, 1)), ())


def _cell(symbols: list[Symbol], cell: int) -> Text:
    if not symbols:
        return Text.assemble((".".ljust(cell), "dim"))
    if symbols[0].look is Look.FILL:
        symbols = [symbols[0]] * (cell - len(symbols)) + symbols
    return Text.assemble(*((symbol.glyph, _style(symbol)) for symbol in symbols), " " * (cell - len(symbols)))


def _edge(stack: Sequence[Symbol], length: int) -> Text:
    if not stack:
        return Text(" " * length)
    glyph = "-" if length > 1 and stack[0].glyph == "|" else stack[0].glyph
    return Text.assemble((glyph * length, _style(stack[0])))


def _corner(stacks: Stacks, square: Square) -> str:
    """What joins the walls that meet at the bottom right of a square."""

    def walls(*sides: Sequence[Symbol]) -> int:
        return sum(any(symbol.look in (Look.SOLID, Look.DASHED) for symbol in side) for side in sides)

    upright = walls(_beside(stacks, square), _beside(stacks, square.shifted(0, 1)))
    level = walls(_below(stacks, square), _below(stacks, square.shifted(1, 0)))
    return "+" if upright and level else "|" if upright == 2 else "-" if level == 2 else " "


def _crowded_out(stacks: Stacks, cell: int) -> dict[Symbol, list[Place]]:
    """Where each symbol had no room to be drawn."""
    hidden: dict[Symbol, list[Place]] = {}
    for place, stack in stacks.items():
        for symbol in _glyphs(stack)[1 if isinstance(place, Edge) else cell :]:
            hidden.setdefault(symbol, []).append(place)
    return hidden


def _show_legend(console: Console, picture: Picture, hidden: Mapping[Symbol, list[Place]]) -> None:
    entries = []
    for symbol in picture.legend:
        where = places(hidden.get(symbol, ()))
        also = f" (also at {', '.join(where)})" if where else ""
        glyph = "| --" if symbol.glyph == "|" else symbol.glyph
        entries.append(Text.assemble((glyph, _style(symbol)), " ", plain(symbol.meaning + also)))
    lines: list[Text] = []
    for entry in [*entries, *map(plain, picture.captions)]:
        if lines and lines[-1].cell_len + len(_GAP) + entry.cell_len <= console.width - _GUTTER:
            lines[-1] += Text(_GAP) + entry
        else:
            lines.append(entry)
    for line in lines:
        print_hanging(console, " " * _GUTTER, line)
