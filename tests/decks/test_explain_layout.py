def test_every_label_of_explain_has_a_space_after_it(save, run):
    deck = "name: Toys\nauthor: Ann\ndescription: Small things\ncards:\n  - {name: Top, type: Ally}\n"
    lines = run("explain", save(deck))[1].splitlines()
    assert lines[1:3] == ["Author:  Ann", "Description: Small things"]
