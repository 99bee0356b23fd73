"""Reads users' text and YAML files, whichever editor and encoding they were saved with."""

from radio.userfiles.fault import Fault, OverLimit
from radio.userfiles.text import read_text
from radio.userfiles.tree import Node, Tally, parse_tree, read_tree

__all__ = ["Fault", "Node", "OverLimit", "Tally", "parse_tree", "read_text", "read_tree"]
