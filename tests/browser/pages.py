"""What the tests of exported pages share. HEXFOLIO_PROGRAM names the studio."""
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

from chromium import Browser

NASTY = "</script><img src=x onerror=alert(1)> \"'&amp; %1 <!--"


class PageTest(unittest.TestCase):
    def setUp(self):
        if not shutil.which("chromium") and not os.environ.get("CI"):
            self.skipTest("Chromium is not installed")
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))

    def studio(self, *arguments):
        done = subprocess.run([os.environ["HEXFOLIO_PROGRAM"], *map(str, arguments)], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr + done.stdout)
        return done.stdout

    def export(self, source, *options, name="page.html"):
        self.studio("export", source, "-o", self.folder / name, *options)
        return self.folder / name

    def document(self, template, change):
        path = self.folder / "game.hexfolio"
        path.unlink(missing_ok=True)
        self.studio("new", f"template:{template}", "-o", path)
        document = json.loads(path.read_text())
        change(document)
        path.write_text(json.dumps(document))
        return path

    def browser(self, **settings):
        browser = Browser(**settings)
        self.addCleanup(browser.close)
        self.addCleanup(lambda: self.assertEqual(browser.faults, []))
        return browser

    def assert_fits(self, browser, width):
        self.assertLessEqual(browser.value("document.documentElement.scrollWidth"), width)
