"""What one pack does to another, and to the shipped content, is told at the modder's own line."""

import zipfile
from pathlib import Path

import pytest

from skirmish import mods
from skirmish.games.dragon_lairs.editor.pack_staging import stage
from skirmish.packs import read_manifest
from skirmish.play import catalogue
from tests.mods.workshop import manifest, shell, write_pack  # noqa: F401

REMOVAL, PATCH = "remove: {items: [bandages]}", "items: {bandages: {price: 7}}"


def bandages(*packs):
    content = catalogue.load("dragon-lairs", packs)
    return content.entries("items", catalogue.Entry).get("bandages")


@pytest.mark.usefixtures("skirmish")
def test_a_patch_and_a_removal_warn_in_either_order_and_the_later_wins():
    remover, patcher = write_pack("remover", REMOVAL), write_pack("patcher", PATCH)
    for packs in ([remover, patcher], [patcher, remover]):
        (warning,) = mods.check(packs).warnings
        assert "items.bandages" in warning.message
    assert bandages(patcher, remover) is None
    assert bandages(remover, patcher) == bandages().model_copy(update={"price": 7})


@pytest.mark.usefixtures("skirmish")
def test_a_pack_that_requires_the_remover_starts_the_id_afresh():
    packs = [write_pack("remover", REMOVAL), write_pack("heir", PATCH, requires="remover")]
    assert mods.check(packs).warnings == ()
    assert bandages(*packs).abilities == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "told"),
    [
        ("factions: {humans: {warband: {spearman: 494}}}", "changes factions.humans, which breaks"),
        ("units: {spearman: {radius: 9}}", "changes units.spearman, which breaks"),
        ("remove: {units: [spearman]}", "removes units.spearman, which breaks"),
        ("scenarios: {pitched-battle: {table: [10, 10]}}", "table"),
    ],
)
def test_what_a_mod_breaks_in_shipped_content_is_blamed_on_the_mod(skirmish, change, told):
    report = skirmish.json("mod check", write_pack("mine", change), status=1)
    assert {it["file"] for it in report["problems"]} == {str(Path("mine", "things.yaml"))}
    assert any(told in it["message"] for it in report["problems"])


def test_a_zip_with_unmarked_utf8_names_is_read(skirmish):
    """`zip -r` writes them so. A name in a Windows code page is read too."""
    picture = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    with zipfile.ZipFile("mod.zip", "w") as archive:
        archive.writestr("pack.yaml", manifest("axes"))
        archive.writestr("XXXX.yaml", "items: {меч: {price: 5}}")
        archive.writestr("art/items/YYYYYY.svg", picture)
    data = Path("mod.zip").read_bytes().replace(b"YYYYYY", "меч".encode())
    Path("mod.zip").write_bytes(data)
    skirmish("mod check mod.zip")
    Path("mod.zip").write_bytes(
        data.replace("меч.svg".encode(), b".hidden.sv").replace(b"XXXX", "вещи".encode("cp866"))
    )
    assert "меч" in skirmish("list items --mod mod.zip").stdout


@pytest.mark.slow
@pytest.mark.parametrize("id", ["aux", "con", "com1"])
def test_an_id_that_windows_keeps_for_a_device_gets_another_file_name(skirmish, id):
    Path("pack").mkdir()
    Path("pack", "pack.yaml").write_text(manifest(id), encoding="utf-8")
    assert mods.install(Path("pack")).path.name.startswith(f"{id}_-")
    assert mods.pack(Path("pack")).name.startswith(f"{id}_-")


@pytest.mark.usefixtures("skirmish")
def test_the_editor_reads_every_manifest_that_the_checker_does():
    pack = write_pack("tabs")
    text = manifest("tabs").replace("name: Pack", "name:\tПак 🐉\t# tab")
    (pack / "pack.yaml").write_text(text, encoding="utf-8")
    assert mods.check([pack]).problems == ()
    stage(Path("trial"), pack, "tabs", "dragon-lairs", ["dwarves"], {})
    assert read_manifest(Path("trial")) == read_manifest(pack).model_copy(
        update={"requires": ("dwarves",)}
    )
