"""The steps of a turn. Each does its part of the work, and names the step that follows."""

from langgraph.constants import END

#: What a step names when the reply is ready.
DONE: str = END
