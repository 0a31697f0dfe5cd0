import re

from knowledge.library.english import English, glossary


def test_an_english_answer_has_the_chinese_beside_it(library):
    assert "restore yang, rescue from collapse" in library.ask("What does Fu Zi do?").text
    assert library.ask("Where is CV4?").text.endswith(
        "Location: on the midline of the abdomen, 3 cun below the navel (腹正中，低于脐3寸)"
    )
    assert "deep pulse, slow pulse" in library.ask("What is Li Zhong An Hui Tang for?").text


def test_every_action_caution_indication_and_location_has_english(pack):
    english, herbs, points = English(pack), pack.herbs.values(), pack.points.values()
    texts = [
        *(english.actions(action) for herb in herbs for action in herb.actions),
        *(english.caution(text) for herb in herbs for text in (*herb.cautions, *herb.other_doses)),
        *(english.complaint(text) for entry in (*herbs, *points) for text in entry.indications),
        *(english.location(point.location) for point in points),
        *(english.point_class(name) for point in points for name in point.classes),
    ]
    assert not [text.zh for text in texts if not text.en[0].isascii()]


def test_a_location_keeps_every_number(pack):
    for chinese, english in glossary(pack, "locations").items():
        assert chinese.count("#") == english.count("#"), chinese
        assert not re.search(r"\d cun", english), chinese


def test_words_that_are_not_all_known_stay_chinese(pack):
    assert English(pack).actions("养心安神，本院心得").en == "养心安神，本院心得"
