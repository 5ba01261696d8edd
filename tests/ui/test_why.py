from bingo_gui.ui.charts.export import Export


def test_the_steps_turn_by_click_and_key_and_export(user):
    user.tab("Why")
    assert "wins in 48" in user.figure.sentence
    user.click("Step after")
    user.settle().charts.figure_view.page.setFocus()
    for _ in range(5):
        user.press("Right")
        heard = user.heard
    assert "1807/126" in heard
    assert heard.count("14.34 rolls to win") == 1
    assert b"1807/126" in Export(user.charts, "Title").svg()


def test_a_released_lesson_that_names_formula_gets_the_formulas(user, tmp_path):
    step = 'question = "Why?"\ntab = "Formula"\nview = "20"\ngame = { example = "icosahedron" }'
    (tmp_path / "old.toml").write_text(f'format = 2\ngame = "programme"\n[[steps]]\n{step}')
    user.press("Ctrl+O")
    user.name_file(tmp_path / "old.toml")
    assert user.figure.body.formula
