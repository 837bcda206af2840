import json
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from skirmish.play.frames import difference, patched

keys = st.sampled_from("abc")
values = st.recursive(
    st.none() | st.integers(0, 2),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner),
    max_leaves=12,
)
scenes = st.dictionaries(keys, values)


@given(st.none() | scenes, scenes)
def test_changes_lead_from_one_scene_to_the_next_and_leave_the_first_alone(old, new):
    kept = deepcopy(old)
    assert patched(old, json.loads(json.dumps(difference(old, new)))) == new
    assert old == kept


def test_a_frame_holds_only_what_changed_and_tells_null_from_gone():
    old = {"figures": [{"at": [0, 0], "hp": 3}], "turn": "a", "note": "x"}
    new = {"figures": [{"at": [0, 0], "hp": 2}], "turn": None}
    assert difference(old, new) == [[["note"]], [["figures", 0, "hp"], 2], [["turn"], None]]
