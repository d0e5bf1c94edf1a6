"""Rebuild the selected output after each edit: a draft at once, then the exact pages."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock, Thread

from glitchpress.compiler.builders.book import BookOptions
from glitchpress.compiler.builders.naming import generate_seed
from glitchpress.compiler.loading.validation.missing_glyphs import diagnose_missing_glyph
from glitchpress.compiler.preview.artifact_renderer import ArtifactRenderer
from glitchpress.compiler.preview.book_renderer import BookRenderer
from glitchpress.compiler.preview.changes import find_changed_regions, reread_chapters
from glitchpress.compiler.preview.documents import PreviewDocument
from glitchpress.compiler.preview.outputs import Output, list_outputs
from glitchpress.compiler.preview.state import PreviewState
from glitchpress.compiler.preview.tasks import RebuildCanceledError, RebuildTask, Renderer
from glitchpress.compiler.preview.zine_renderer import ZineRenderer
from glitchpress.schemas.diagnostics import (
    ContentError,
    Diagnostic,
    MissingGlyphError,
    RequestError,
)
from glitchpress.schemas.library import Library

_DELAY_AFTER_DRAFT = 0.3  # seconds in which the browser can fetch a draft's pages


@dataclass(frozen=True, slots=True)
class PreviewConfig:
    """Define what to preview, and where else to report its diagnostics."""

    load_library: Callable[[], Library]
    options: BookOptions  # other outputs use only its metadata
    show: str | None  # the type of output to open on; None selects the first published one
    report_diagnostics: Callable[[Sequence[Diagnostic]], None]


def _create_renderer(output: Output, options: BookOptions) -> Renderer:
    match output.entry:
        case "book":
            return BookRenderer(options)
        case "zine":
            return ZineRenderer(options)
    return ArtifactRenderer(output, options)


class Rebuilder:
    """Keep `state` current. Each rebuild runs in its own thread and cancels the previous one."""

    def __init__(
        self,
        config: PreviewConfig,
        state: PreviewState,
        layout_pool: Executor,
        draft_pool: Executor,
    ) -> None:
        self.source_files: tuple[Path, ...] = ()
        self.missing_files: tuple[Path, ...] = ()
        self._config, self._state = config, state
        self._pools = layout_pool, draft_pool
        self._selected_entry, self._seed = "", generate_seed()
        self._renderers: dict[str, Renderer] = {}
        self._displayed_library: Library | None = None
        self._task: RebuildTask | None = None
        self._task_lock, self._rebuild_lock = Lock(), Lock()

    def select_output(self, entry: str) -> None:
        """Show the output of the `publishes` entry `entry`, or the default if there is none."""
        self.cancel_rebuild()
        self._selected_entry, self._displayed_library = entry, None
        self.start_rebuild()

    def set_seed(self, seed: str) -> None:
        """Show the result of `seed`, or of a random seed if it is empty."""
        self._seed = seed or generate_seed()
        self.start_rebuild()

    def start_rebuild(self, changed_paths: Collection[Path] = ()) -> None:
        """Start a rebuild in the background, after an edit to `changed_paths`."""
        task = RebuildTask(*self._pools, self._seed, self._state.publish_progress)
        self._replace_task(task)
        self._state.publish_progress("Updating")
        Thread(target=self._run_rebuild, args=(task, changed_paths), daemon=True).start()

    def cancel_rebuild(self) -> None:
        """Stop the running rebuild at its next wait."""
        self._replace_task(None)

    def _replace_task(self, task: RebuildTask | None) -> None:
        with self._task_lock:
            if self._task:
                self._task.cancel()
            self._task = task

    def _run_rebuild(self, task: RebuildTask, changed_paths: Collection[Path]) -> None:
        try:
            diagnostics = self._rebuild_output(task, changed_paths)
        except RebuildCanceledError:
            return
        except ContentError as error:
            diagnostics = list(error.problems)
        except MissingGlyphError as error:
            diagnostics = [diagnose_missing_glyph(error.character, self.source_files)]
        except (RequestError, OSError) as error:
            diagnostics = [Diagnostic(None, str(error))]
        except Exception:
            if task is not self._task:  # the pools may have been shut down
                return
            failure = Diagnostic(None, "glitchpress failed: see the terminal.")
            self._state.publish_diagnostics([failure])
            raise
        with self._task_lock:
            if task is self._task:
                self._state.publish_diagnostics(diagnostics)
                self._config.report_diagnostics(diagnostics)

    def _rebuild_output(
        self, task: RebuildTask, changed_paths: Collection[Path]
    ) -> list[Diagnostic]:
        previous = self._displayed_library
        # This needs no lock, and so does not wait while a canceled rebuild loads a long book.
        with suppress(ContentError, OSError):  # loading reports the same errors
            if previous and (library := reread_chapters(previous, changed_paths)):
                self._publish_drafts(task, library, previous)
        has_draft = self._displayed_library is not previous
        with self._rebuild_lock:
            library = self._load_library(task)
            if previous and not has_draft:
                self._publish_drafts(task, library, previous)
            renderer = self._renderers[self._selected_entry]
            document = renderer.render_document(library, task)
            self._publish_document(task, document, library, previous)
        messages = dict.fromkeys(document.warnings)
        return [*library.warnings, *(Diagnostic(None, message, "warning") for message in messages)]

    def _load_library(self, task: RebuildTask) -> Library:
        """Load the sources, and publish the outputs that they offer."""
        task.raise_if_canceled()
        library = self._config.load_library()
        self.source_files, self.missing_files = library.source_files, library.missing_files
        outputs = list_outputs(library, self._config.show)
        with self._task_lock:
            task.raise_if_canceled()
            matches = (output for output in outputs if output.entry == self._selected_entry)
            selected = next(matches, outputs[0])
            self._selected_entry = selected.entry
            self._renderers.setdefault(
                selected.entry, _create_renderer(selected, self._config.options)
            )
            self._state.publish_outputs(outputs, selected, task.seed)
        return library

    def _publish_drafts(self, task: RebuildTask, library: Library, previous: Library) -> None:
        has_draft = False
        with suppress(ContentError, MissingGlyphError, RequestError):  # the full layout reports it
            for document in self._renderers[self._selected_entry].iter_drafts(library, task):
                self._publish_document(task, document, library, previous)
                has_draft = True
        if has_draft:
            task.sleep(_DELAY_AFTER_DRAFT)

    def _publish_document(
        self,
        task: RebuildTask,
        document: PreviewDocument,
        library: Library,
        previous: Library | None,
    ) -> None:
        edited_regions = find_changed_regions(document.pages, library, previous) if previous else []
        with self._task_lock:
            task.raise_if_canceled()
            self._displayed_library = library
            self._state.publish_document(document, edited_regions)
