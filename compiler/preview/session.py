"""Start the preview's server, workers and file watcher, and run them until Ctrl-C."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Thread

from glitchpress.compiler.builders.build_cache import iter_input_files
from glitchpress.compiler.games.registry import load_library
from glitchpress.compiler.loading.sources import is_card_source, load_card_source, resolve_source
from glitchpress.compiler.pdf.weasy.loader import load_weasyprint
from glitchpress.compiler.preview.options import PreviewOptions
from glitchpress.compiler.process_pool import ProcessPool
from glitchpress.schemas.diagnostics import Diagnostic
from glitchpress.schemas.library import Library
lazy from glitchpress.compiler.preview.rebuilder import PreviewConfig, Rebuilder
lazy from glitchpress.compiler.preview.server import create_server
lazy from glitchpress.compiler.preview.state import PreviewState
lazy from glitchpress.compiler.preview.watcher import watch_changes

_SERVER_POLL_SECONDS = 0.1
# With the default interval, loading a long book would delay the thread for the edited page.
_THREAD_SWITCH_SECONDS = 0.0002


def _load_sources(paths: Sequence[Path], options: PreviewOptions, directory: Path) -> Library:
    """Load `paths`, with every file that can affect an output among the `source_files`."""
    with suppress(OSError):
        os.chdir(directory)  # the working directory may be a pack that has since been replaced
    is_deck = options.show == "cards" and all(is_card_source(str(path)) for path in paths)
    library = load_card_source(*paths) if is_deck else load_library(*paths)
    source_files = (*iter_input_files(library), *options.list_files())
    return replace(library, source_files=tuple(dict.fromkeys(source_files)))


def run_preview(
    options: PreviewOptions,
    report_url: Callable[[str], None],
    report_diagnostics: Callable[[Sequence[Diagnostic]], None],
) -> None:
    """Serve the preview until Ctrl-C. Call `report_url` once the server accepts requests."""
    paths = [resolve_source(source) for source in options.sources]
    option_files = options.list_files()
    load_sources = partial(_load_sources, paths, options, Path.cwd())
    show = "book" if options.book.size else options.show
    with (
        suppress(KeyboardInterrupt),
        ProcessPool(warm_up=load_weasyprint) as layout_pool,
        ProcessPool(warm_up=load_weasyprint, max_workers=1) as draft_pool,
    ):
        # This imports the layout code, which overlaps with the workers' start-up.
        state = PreviewState()
        config = PreviewConfig(load_sources, options.book, show, report_diagnostics)
        rebuilder = Rebuilder(config, state, layout_pool, draft_pool)
        with create_server(options.port, state, rebuilder) as server:
            sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
            Thread(target=server.serve_forever, args=(_SERVER_POLL_SECONDS,), daemon=True).start()
            try:
                rebuilder.start_rebuild()
                report_url(server.url)
                for changed_paths in watch_changes(
                    paths,
                    lambda: (*rebuilder.source_files, *option_files),
                    lambda: rebuilder.missing_files,
                ):
                    rebuilder.start_rebuild(changed_paths)
            finally:
                rebuilder.cancel_rebuild()
                server.shutdown()
