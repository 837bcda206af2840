"""Reading, merging and checking YAML. Rulesets hand it their schemas; it knows none of them.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.packs.content import Check, Content, Schema
from skirmish.packs.folders import shipped_root
from skirmish.packs.layers import pack_ruleset, read_manifest
from skirmish.packs.loading import load_content
from skirmish.packs.model import DiceField, Entry, Id, Manifest, Model, Ref, authoring_check
from skirmish.packs.problems import ContentError, Fault, Place, Problem, Trail
from skirmish.packs.validation import Located, read_model, validate

__all__ = [
    "Check",
    "Content",
    "ContentError",
    "DiceField",
    "Entry",
    "Fault",
    "Id",
    "Located",
    "Manifest",
    "Model",
    "Place",
    "Problem",
    "Ref",
    "Schema",
    "Trail",
    "authoring_check",
    "load_content",
    "pack_ruleset",
    "read_manifest",
    "read_model",
    "shipped_root",
    "validate",
]
