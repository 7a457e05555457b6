"""MkDocs hooks. The site mirrors the repository, so that a link works in both. The commands describe themselves."""

import re
from argparse import Action, ArgumentParser, _SubParsersAction
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from tuzet.cli import build_parser

ROOT = Path(__file__).resolve().parents[1]
COMMANDS = ROOT / "docs" / "reference" / "commands.md"
PAGES = ("*.md", "docs/site.css", "docs/**/*.md", "data_cards/*.md")
LINK_TARGET = re.compile(r"\]\(([^)#\s]+)")
INTRODUCTION = """\
<!-- `make docs` writes this page from the help texts in src/tuzet/cli. Change those, not this. -->

# Commands

`tuzet COMMAND --help` prints the same. A default is in brackets. [Output](output.md) has the reports and exit statuses.
"""


def on_pre_build(config: MkDocsConfig) -> None:
    """Write the page of commands. An unchanged one is left alone, or `mkdocs serve` would rebuild for ever."""
    page = "\n".join([INTRODUCTION, *describe(build_parser())])
    if not COMMANDS.exists() or COMMANDS.read_text("utf-8") != page:
        COMMANDS.write_text(page, "utf-8", newline="\n")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """The theme's files, and the pages with all that they link to, each at its path in the repository."""
    paths = [path for pattern in PAGES for path in sorted(ROOT.glob(pattern))]
    for page in paths:  # the list grows as it is read
        for target in LINK_TARGET.findall(page.read_text("utf-8")) if page.suffix == ".md" else ():
            if (linked := (page.parent / target).resolve()).is_file() and linked not in paths:
                paths.append(linked)
    ours = [
        File(path.relative_to(ROOT).as_posix(), str(ROOT), config.site_dir, config.use_directory_urls) for path in paths
    ]
    return Files([*(file for file in files if file.src_dir != config.docs_dir), *ours])


def describe(parser: ArgumentParser, depth: int = 1) -> Iterator[str]:
    """Markdown blocks for the arguments of `parser`, and then for its commands, whose headings are at `depth` + 1."""
    for action in parser._actions:
        if isinstance(action, _SubParsersAction):
            commands = action.choices.values()
            rows = [f"[`{each.prog}`](#{each.prog.replace(' ', '-')}) | {each.description}" for each in commands]
            yield _table("Command", rows)
            for command in commands:
                arguments = [_usage(each) for each in command._actions if not each.option_strings or each.required]
                yield f"{'#' * (depth + 1)} `{command.prog}`\n\n{command.description}\n"
                yield f"```text\n{' '.join([command.prog, *arguments, '[OPTIONS]'])}\n```\n"
                yield from describe(command, depth + 1)
            return
    tables: dict[str, list[str]] = {}
    for group in parser._action_groups:
        title = "Argument" if group in (parser._positionals, parser._optionals) else str(group.title).capitalize()
        for action in group._group_actions:
            if action.dest != "help":
                tables.setdefault(title, []).append(f"`{_name(action)}` | {action.help}".replace("%%", "%"))
    yield from (_table(title, rows) for title, rows in tables.items())


def _table(title: str, rows: list[str]) -> str:
    return f"| {title} | |\n|---|---|\n" + "".join(f"| {row} |\n" for row in rows)


def _name(action: Action) -> str:
    """`-o, --output FILE`. A bar would end the table's cell, so alternatives are set apart by commas."""
    if action.nargs == 0:
        return ", ".join(action.option_strings)
    value = str(action.metavar or "|".join(action.choices or ()) or action.dest.upper())
    value = "{" + value.replace("|", ",") + "}" if "|" in value else value
    return f"{', '.join(action.option_strings)} {value}{'…' * (action.nargs in ('*', '+'))}".strip()


def _usage(action: Action) -> str:
    name = _name(action).removeprefix("".join(f"{short}, " for short in action.option_strings[:-1]))
    return f"[{name}]" if action.nargs in ("?", "*") else name
