import unittest

from PIL import Image, ImageChops, ImageSequence, ImageStat

from pages import NASTY, PageTest

MOVES = "{Before.} 1. f5-f6 {A pawn steps up.} e7-e6 (1... g7-g6 {The other side.} 2. e4-e5) 2. Nd1-f4"
SHOWN = "figure:not([hidden])"


def with_diagram(document, moves=MOVES, name="Opening"):
    document["diagrams"] = [{"id": 1, "name": name, "setup": 1, "moves": [moves]}]


def taps_of(browser, frame):
    return browser.value(f"""document.querySelector('figure[data-frame="{frame}"]').dataset.taps.split(' ').map((pair) => {{
        const place = new DOMPoint(...pair.split(',')).matrixTransform(document.querySelector('{SHOWN} svg').getScreenCTM());
        return [place.x, place.y];
    }})""")


class ReadingTest(PageTest):
    def test_a_diagram_steps_through_its_variations(self):
        page = self.export(self.document("glinski", with_diagram))
        self.assertLess(page.stat().st_size, 500_000)
        browser = self.browser()
        browser.open(page)
        self.assertIn("Before.", browser.text(SHOWN))
        browser.click("[aria-label=Forward]")
        self.assertIn("A pawn steps up.", browser.text(SHOWN))
        self.assertEqual(len(browser.places(".choices button")), 2)
        browser.press("ArrowRight", "ArrowDown")
        self.assertIn("The other side.", browser.text(SHOWN))
        browser.photograph("diagram")
        browser.press("End")
        self.assertEqual(browser.value("location.hash"), "#frame-1.3")
        browser.drag((300, 300), (500, 300))
        self.assertEqual(browser.value("location.hash"), "#frame-1.2")

        phone = self.browser(width=360, height=700, dark=True)
        phone.open(page, "#frame-3")
        self.assertIn("f4", phone.text(SHOWN))
        self.assertEqual(len(phone.places("figure")), 1)
        self.assert_fits(phone, 360)
        phone.photograph("diagram-phone")

    def test_a_diagram_works_inside_another_page(self):
        self.export(self.document("glinski", with_diagram))
        (self.folder / "forum.html").write_text("<iframe src='page.html' width='600' height='700'></iframe>")
        browser = self.browser()
        browser.open(self.folder / "forum.html")
        browser.drag((450, 250), (150, 250))
        browser.press("ArrowRight")
        frame = browser.ask("Page.getFrameTree")["frameTree"]["childFrames"][0]["frame"]
        self.assertEqual(frame["urlFragment"], "#frame-2")

    def test_without_scripts_every_figure_shows(self):
        browser = self.browser(scripts=False)
        browser.open(self.export(self.document("glinski", with_diagram)))
        self.assertEqual(len(browser.places("figure")), 6)
        self.assertEqual(browser.places("button"), [])

    def test_text_stays_text(self):
        def change(document):
            with_diagram(document, "f5-f6 {" + NASTY + "}", NASTY)
            document.update(title=NASTY, description=NASTY, book={"designer": NASTY, "edition": "<b>", "credits": NASTY})
            document["setups"][0]["name"] = NASTY

        source = self.document("glinski", change)
        browser = self.browser()
        for name, options in (("a.html", []), ("b.html", ["--as", "rulebook"]), ("c.html", ["--as", "game"])):
            browser.open(self.export(source, *options, name=name))
            self.assertEqual(browser.value("document.title"), NASTY)
            self.assertIn(NASTY, browser.text("h1"))
            self.assertIn(NASTY, browser.text("figure[data-frame='1']"))
            self.assertEqual(browser.value("[document.images.length, document.scripts.length]"), [0, 2])

    def test_the_book_reflows_and_its_puzzle_can_be_solved(self):
        self.assertLess(self.export("template:glinski", "--as", "rulebook").stat().st_size, 2_000_000)
        phone = self.browser(width=360, height=700)
        phone.open(self.folder / "page.html")
        self.assertIn("No move may leave your King attacked.", phone.text(".book"))
        self.assert_fits(phone, 360)
        phone.value("document.querySelector('h3').scrollIntoView()")
        phone.photograph("book-phone")

        def change(document):
            with_diagram(document, "f5-f6")
            document["book"] = {"blocks": [{"kind": "puzzle", "diagram": 1}]}

        browser = self.browser()
        browser.open(self.export(self.document("glinski", change), "--as", "rulebook", name="puzzle.html"))
        start, end = taps_of(browser, 1)
        self.assertEqual(browser.places(".moves button"), [])
        for taps, verdict in (((end, start), "Try again"), ((start, end), "Solved")):
            for place in taps:
                browser.tap(place)
            self.assertIn(verdict, browser.text("[role=status]"))

    def test_a_puzzle_asks_only_for_the_readers_own_moves(self):
        def change(document):
            document["rules"]["sentences"].append({"part": "turn_length", "count": 2})
            with_diagram(document, "White: Stone @ 0,0; Stone @ 2,0\nBlack: Stone @ -3,1; Stone @ 1,3\nWhite: Stone @ 0,-3")
            document["diagrams"][0]["follows_rules"] = True
            document["book"] = {"blocks": [{"kind": "puzzle", "diagram": 1}]}

        browser = self.browser()
        browser.open(self.export(self.document("yavalath", change), "--as", "rulebook"))
        for frame, verdict in ((1, "still your turn"), (2, "answer this reply"), (5, "Solved")):
            browser.tap(*taps_of(browser, frame))
            self.assertIn(verdict, browser.text("[role=status]"))

    def test_an_animation_has_every_frame(self):
        source = self.document("glinski", with_diagram)
        with Image.open(self.export(source, "--pixel-width", 600, name="moves.gif")) as gif:
            self.assertEqual((gif.width, gif.info["loop"]), (600, 0))
            pictures = [(each.convert("RGB"), each.info["duration"]) for each in ImageSequence.Iterator(gif)]
        held = [picture for picture, duration in pictures if duration >= 1000]
        self.assertEqual((len(held), len(pictures)), (4, 4 + 3 * 7))
        self.assertGreaterEqual(pictures[-1][1], 4000)
        stills = []
        for frame in range(4):
            with Image.open(self.export(source, "--diagram", "Opening", "--frame", frame, "--width", "120mm",
                                        "--dpi", 127, name=f"{frame}.png")) as still:
                stills.append(still.convert("RGB").resize(held[0].size))
        for frame, picture in enumerate(held):
            gaps = [sum(ImageStat.Stat(ImageChops.difference(picture, still)).sum2) for still in stills]
            self.assertEqual(gaps.index(min(gaps)), frame)


if __name__ == "__main__":
    unittest.main()
