"""The `progress` subcommand."""

from collections.abc import Sequence

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.history import export, stats
from memory_tk.text import tables

from .stats import print_export, report_parser, stored_records


def run(arguments: Sequence[str]) -> None:
    parsed = report_parser("progress", tr("Who has played, and how far each has come in Learn.")).parse_args(
        arguments
    )
    with stored_records() as records:
        group = records.group()
        if records.trouble:
            raise InputError(records.trouble)
        if parsed.json or parsed.csv:
            print_export(parsed, export.of_progress(group.learners(parsed.player, parsed.theme)))
        else:
            print(tables.as_text(group.sections(parsed.player, parsed.theme)) or stats.nothing_yet())
