"""Reads BPMN 2.0 files as approval flows. Nothing here touches the database. See docs/bpmn.md."""

from modules.workflow.bpmn.diagram import Diagram, Route, Step, read
from modules.workflow.bpmn.document import MOST_BYTES, decode
from modules.workflow.bpmn.fields import Field, FieldType, Value
from modules.workflow.bpmn.template import starter

__all__ = ["MOST_BYTES", "Diagram", "Field", "FieldType", "Route", "Step", "Value", "decode", "read", "starter"]
