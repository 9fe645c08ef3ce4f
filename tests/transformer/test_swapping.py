from random import Random

from lingrules.transformer.swapping import swap_groups


def test_a_name_becomes_another_of_its_form_all_through_the_text():
    swapped = [swap_groups("Sikhs cook, and sikhs eat jewels.", Random(seed)).split() for seed in range(40)]
    assert len({words[0] for words in swapped}) > 15
    for first, *rest in swapped:
        assert first[0].isupper() and rest == ["cook,", "and", first.lower(), "eat", "jewels."]
