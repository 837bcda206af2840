"""The manual against the product: its links lead somewhere, and its commands and flags exist."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from skirmish.cli.application import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda it: it.stem)


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.M)
    return [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]


def commands(group, words=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*words, name))
        else:
            yield " ".join((*words, name)), command


COMMANDS = dict(commands(get_command(cli)))


@every_page
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


@every_page
def test_every_command_and_flag_that_is_shown_exists(page):
    for line in re.findall(r"(?:^ *|`)skirmish ([a-z][^`\n#]*)", text_of(page), re.M):
        if line.split()[-1] == "..." and len(line.split()) == 2:
            continue  # A whole group of commands.
        name = next((it for it in COMMANDS if f"{line} ".startswith(f"{it} ")), None)
        assert name, line
        flags = {flag for it in COMMANDS[name].params for flag in (*it.opts, *it.secondary_opts)}
        assert set(re.findall(r"--[a-z-]+", line)) <= flags | {"--help"}, line


def test_every_command_is_in_the_list_of_commands():
    listed = text_of(ROOT / "docs" / "commands.md")
    assert [it for it in COMMANDS if f"skirmish {it}" not in listed] == []


def test_the_readme_leads_to_every_page():
    readme = text_of(PAGES[0])
    assert [it.name for it in PAGES[1:] if it.relative_to(ROOT).as_posix() not in readme] == []
