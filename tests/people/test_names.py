from grader.people.names import name_key


def test_words_may_change_places_and_numbers_may_not():
    assert name_key("A, Élève") == name_key("eleve_a")
    assert name_key("team-1-2") != name_key("team-2-1")
