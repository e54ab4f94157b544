"""How a game went: its review, and its pairs."""

from functools import partial

from memory_tk.base.language import tr
from memory_tk.controller.results import Result
from memory_tk.gui.kit.images import Images
from memory_tk.gui.kit.pair_list import PairList
from memory_tk.gui.kit.widgets import Paragraph, Scrolled

from .dialog import Answer, Dialog
from .host import Host


def show_review(host: Host, result: Result, *next_steps: Answer) -> None:
    dialog, style = Dialog(host, tr("How it went")), host.style
    page = Scrolled(dialog.body, style, dialog.text_width)
    page.limit(dialog.winfo_screenheight() * 3 // 5)
    page.pack(fill="x")
    for sentence in result.review:
        Paragraph(page.content, style, sentence).pack(fill="x", pady=(0, style.px(6)))
    if result.pairs:
        pairs = PairList(page.content, style, Images(dialog), result.pairs)
        pairs.configure(padding=style.px(8))
        pairs.pack(fill="x")

    def take(step: Answer) -> None:
        dialog.close()
        step.action()

    for step in next_steps:
        dialog.add_button(step.label, partial(take, step))
    dialog.show(dialog.add_button(tr("Close"), dialog.close, default=True))
