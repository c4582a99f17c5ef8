"""What an editor needs while a note is being typed."""

from cardrules.notes.editor.annotation import Annotation, Span, annotate
from cardrules.notes.editor.completion import Completion, complete

__all__ = ["Annotation", "Completion", "Span", "annotate", "complete"]
