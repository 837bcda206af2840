import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from skirmish.mods import FILE_TYPES, json_schema
from skirmish.registry import game_ids
from tests.mods.workshop import ROOT, shell, write_pack  # noqa: F401

WITH_OMENS = ("dragon-lairs", "shield-wall")


def errors(schema, text):
    return [it.message[:200] for it in Draft7Validator(schema).iter_errors(yaml.safe_load(text))]


@pytest.mark.slow
def test_every_shipped_file_fits_its_schema():
    schemas = {(id, it): json_schema(id, it) for id in game_ids() for it in FILE_TYPES}
    for schema in schemas.values():
        Draft7Validator.check_schema(schema)
    manifests = [*ROOT.glob("content/**/pack.yaml"), *ROOT.glob("campaigns/**/pack.yaml")]
    assert manifests
    for manifest in manifests:
        ruleset = yaml.safe_load(manifest.read_bytes())["ruleset"]
        for file in manifest.parent.rglob("*.yaml"):
            text = file.read_text(encoding="utf-8")
            kind = "cases" if re.search("^cases:", text, re.M) else "content"
            kind = "manifest" if file == manifest else kind
            for each in WITH_OMENS if ruleset == "any" else [ruleset]:
                assert not errors(schemas[each, kind], text), file


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "sound"),
    [
        ("# only a comment", True),
        ("units: {knight: {armor: 3, name: No}}", True),
        ("units: {base: {abstract: yes}, squire: {extends: knight, text: null}}", True),
        ("factions: {humans: {warband: {knight: null}}}", True),
        ("scenarios: {two-lairs: {options: {income: 200}, sides: {south: {facing: 0}}}}", True),
        ("items: {hat: {modifiers: [{rolls: [armor], add: 1}]}}", True),
        ("remove: {campaigns: [four-winds]}", True),
        ("units: {knight: {helth: 3}}", False),
        ("units: {knight: {health: 0}}", False),
        ("units: {knight: {role: king}}", False),
        ("items: {hat: {triggers: [{event: hit}]}}", False),
        ("remove: {unitz: [knight]}", False),
    ],
)
def test_the_schema_agrees_with_the_check(skirmish, text, sound):
    skirmish("mod check", write_pack("p", text), status=int(not sound))
    assert (not errors(skirmish.json("mod schema"), text)) == sound


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", game_ids())
def test_a_new_pack_is_clean_passes_its_case_and_fits_the_schemas_it_names(skirmish, ruleset):
    assert skirmish.json(f"mod new --ruleset {ruleset}", "Мой мод")["id"] == "мой-мод"
    assert skirmish.json("mod check", "Мой мод")["warnings"] == []
    assert skirmish.json("test", "Мой мод")["passed"]
    for file in Path("Мой мод").glob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        named = re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        assert not errors(json.loads((file.parent / named).read_bytes()), text)
    assert "in use" in skirmish("mod new", "Мой мод", status=1).stderr
