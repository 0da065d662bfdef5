import json
import pathlib
import random
import time
import unittest

from pages import NASTY, PageTest

TEMPLATES = pathlib.Path(__file__).parents[2] / "resources/templates"
SETTLED = "document.body.dataset.waitsFor !== 'computer' && document.body.dataset.waitsFor"

# This loads the page's own engine once more, so that a test can ask it what the studio is asked.
ENGINE = """(async () => {
    const page = JSON.parse(document.querySelector('#data').textContent);
    const bytes = async (text) => new Uint8Array(await new Response(
        new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]).stream()
            .pipeThrough(new DecompressionStream('deflate'))).arrayBuffer());
    const stubs = new Proxy({}, {get: () => () => 0});
    const calls = (await WebAssembly.instantiate(await bytes(page.engine), {wasi_snapshot_preview1: stubs})).instance.exports;
    const game = await bytes(page.setups[0].game);
    calls._initialize();
    const start = calls.resize(game.length);
    new Uint8Array(calls.memory.buffer).set(game, start);
    calls.load();
    window.calls = calls;
})()"""


def templates_with_rules():
    return [name for name in (TEMPLATES / "order.txt").read_text().split()
            if json.loads((TEMPLATES / f"{name}.hexfolio").read_text()).get("rules", {}).get("sentences")]


def seat(browser, *levels):
    browser.wait_for(SETTLED)
    browser.value(f"""document.querySelectorAll('#seats select').forEach((menu, seat) => {{
        menu.selectedIndex = {list(levels)}[seat];
        menu.dispatchEvent(new Event('change'));
    }})""")


def play_a_move(browser, chance):
    code = browser.value("location.hash")
    while browser.value("location.hash") == code:
        browser.tap(chance.choice(browser.places("#choices button") + browser.places(".target") or browser.places(".pickable")))


class PlayingTest(PageTest):
    def saved_game(self, browser):
        browser.ask("Page.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        browser.value("document.querySelectorAll('details').forEach((each) => each.open = true)")
        browser.click("#save-game")
        for _ in range(3000):
            if saved := list(self.folder.glob("*.txt")):
                return saved[0].rename(self.folder / "saved.moves")
            time.sleep(0.02)
        self.fail("Nothing was saved")

    def test_every_template_is_played_to_its_end_and_refereed(self):
        browser, chance = self.browser(), random.Random(1)
        for name in templates_with_rules():
            with self.subTest(name):
                page = self.export(f"template:{name}", "--as", "game", name=f"{name}.html")
                self.assertLess(page.stat().st_size, 1_500_000)
                browser.open(page)
                # The computer's seeds are the only chance in a page.
                browser.value("Math.random = () => 0.5")
                seat(browser, 0, 2, 2, 2, 2, 2)
                while browser.wait_for(SETTLED) == "person":
                    play_a_move(browser, chance)
                browser.photograph(f"end-{name}")
                game, = json.loads(self.studio("referee", f"template:{name}", self.saved_game(browser), "--json"))["games"]
                self.assertEqual((game["illegal"], game["finished"]), (None, True))
                self.assertEqual(game["ending"], browser.text("#reason"))
                self.assertEqual("wins" in browser.text("#standing"), len(game["winners"]) == 1)

    def test_a_game_survives_a_reload_and_travels_in_its_link(self):
        page = self.export("template:axial-217", "--as", "game", "--setup", "3 players")
        browser, chance = self.browser(), random.Random(2)
        browser.open(page)
        seat(browser, 0, 0, 0)
        for _ in range(5):
            play_a_move(browser, chance)
        browser.click("#take-back")
        browser.tap(browser.places(".pickable")[0])
        browser.photograph("sharing")
        browser.click("details:last-of-type summary")
        browser.type_into("#comment", NASTY + " }} {")
        link, last = browser.value("location.hash"), browser.text("#last")
        browser.reload()
        browser.wait_for(SETTLED)
        self.assertEqual((browser.text("#last"), browser.text("#standing")), (last, "Blue to play"))
        self.studio("replay", "template:axial-217", self.saved_game(browser), "--strict", "-o", self.folder / "back.hexfolio")
        diagram = json.loads((self.folder / "back.hexfolio").read_text())["diagrams"][-1]
        self.assertEqual((diagram["setup"], "".join(diagram["moves"]).count("->")), (2, 4))
        self.assertIn(NASTY, "".join(diagram["moves"]))

        friend = self.browser(width=360, height=700, dark=True)
        friend.open(page, link)
        friend.wait_for(SETTLED)
        self.assertEqual((friend.text("#last"), friend.text("#standing")), (last, "Blue to play"))
        self.assert_fits(friend, 360)
        friend.photograph("game-phone")
        for damaged in (link[:-6] + link[-5:], "#" + NASTY):
            friend.value(f"document.querySelector('#notice').textContent = ''; location.hash = {json.dumps(damaged)}")
            self.assertIn("damaged", friend.wait_for("document.querySelector('#notice').textContent"))
            friend.reload()
            friend.wait_for(SETTLED)
            self.assertEqual((friend.text("#last"), friend.value("location.hash")), (last, link))
        friend.open(self.export("template:hex", "--as", "game", name="hex.html"), link)
        self.assertIn("other rules", friend.wait_for("document.querySelector('#notice').textContent"))

    def test_keys_drags_and_pinches(self):
        browser = self.browser(width=360, height=700)
        browser.open(self.export("template:glinski", "--as", "game"))
        seat(browser, 0, 0)
        browser.value("document.querySelector('#board').focus()")
        browser.press("ArrowDown", "ArrowDown")
        self.assertEqual(browser.text("#spoken"), "f5, White Pawn")
        browser.press("Enter", "ArrowUp", "Enter")
        self.assertIn("f5 → f6", browser.text("#last"))

        piece = browser.places(".pickable")[-1]
        browser.tap(piece)
        target = browser.places(".target")[0]
        browser.tap(piece)
        browser.drag(piece, target)
        self.assertEqual(browser.text("#standing"), "White to play")

        width = "document.querySelector('#board').viewBox.baseVal.width"
        whole = browser.value(width)
        for kind, reach in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90)):
            browser.ask("Input.dispatchTouchEvent", type=kind,
                        touchPoints=[{"x": 180 + side * reach, "y": 300, "id": side + 1} for side in (-1, 1)])
        browser.ask("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.assertLess(browser.value(width), whole / 2)
        browser.click("#show-rules")
        self.assertTrue(browser.places(".book h2"))

    def test_the_page_counts_and_plays_as_the_studio_does(self):
        browser = self.browser()
        for name in templates_with_rules():
            with self.subTest(name):
                browser.open(self.export(f"template:{name}", "--as", "game", name=f"{name}.html"))
                browser.value(ENGINE)
                counts = json.loads(self.studio("count", f"template:{name}", "--depth", 2, "--json"))["sequences"]
                self.assertEqual(browser.value("calls.count(2)"), counts[-1])
                played = browser.value("""Array.from({length: 12}, (_, turn) => {
                    const action = calls.think(turn % 3, turn + 1);
                    calls.make(action);
                    return action;
                })""")
                self.assertEqual(played, json.loads((pathlib.Path(__file__).parent / "seeded_games.json").read_text())[name])


if __name__ == "__main__":
    unittest.main()
