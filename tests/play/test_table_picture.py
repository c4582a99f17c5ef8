import runpy
from pathlib import Path
from xml.etree import ElementTree


def test_the_pictures_regenerate_and_fetch_nothing(tmp_path):
    runpy.run_path(str(Path(__file__).parents[2] / "docs/tools/table_picture.py"))["main"](tmp_path)
    for name, words in (("table.svg", "Activate"), ("table-james-bond.svg", "Middle")):
        svg = (tmp_path / name).read_text(encoding="utf-8")
        assert words in "".join(ElementTree.fromstring(svg).itertext())
        assert "@font-face" not in svg
        assert svg.count("url(") == svg.count("url(#")
