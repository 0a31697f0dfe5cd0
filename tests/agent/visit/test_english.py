"""Whole visits in English."""

from agent.planning.signing import plain_text

NOTE = "52F insomnia, palpitations, forgetful, poor appetite, loose stools. T: pale. P: thin, weak."


def test_short_replies_answer_the_question(say):
    say("52F, trouble sleeping x 3 months", "she doesn't", "yes, a lot")
    assert sorted(say.statuses.values()) == ["denied", "present", "present"]


def test_syndromes_are_asked_about_listed_and_chosen_by_everyday_names(say):
    assert (
        "Findings against Liver fire flaming up 肝火上炎"
        in say(NOTE, "why not liver fire?").reply_en
    )
    rows = say("candidates: KD yang xu").diagnosis.matrix
    assert "肾阳虚" in [row.candidate for row in rows]
    assert say("I think it's Sp Qi xu").diagnosis.chosen == ("脾气虚",)


def test_the_copied_herbs_are_in_pinyin_and_check_as_they_were(say, assistant):
    prescription = say(NOTE).prescription
    herbs = plain_text(assistant.pack, prescription, "en").splitlines()[: len(prescription.herbs)]
    assert "Huang Qi 黄芪 15g" in herbs
    review = assistant.check("\n".join(herbs))
    assert review.verdict == "pass"
    assert [(h.name, h.grams) for h in review.herbs] == [
        (h.name, h.grams) for h in prescription.herbs
    ]


def test_pinyin_that_fits_two_herbs_is_asked_about(say):
    turn = say("Lü Dou Yi 9g, Bei Mu 6g, Gan Cao 3g")
    assert [herb.name for herb in turn.review.herbs] == [None, None, "甘草"]
    assert turn.reply_en.count("Say which") == 2


def test_the_chat_is_the_stored_turns_word_for_word(say):
    turns = [say(text) for text in (NOTE, 'a "quote"\0\n\\', "Fu Zi 30g, Ban Xia 9g")]
    _, chat = say.visits.with_chat(say.id)
    assert [(each.text, each.reply_en, each.review) for each in chat] == [
        (each.text, each.reply_en, each.review) for each in turns
    ]
