"""Drives a headless Chromium through its DevTools pipe, so that no port is opened."""
import base64
import json
import os
import pathlib
import subprocess
import tempfile

KEY_CODES = {"Enter": 13, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class Browser:
    """Each has a fresh profile and one tab. `faults` gathers console errors, and requests for anything but the page."""

    def __init__(self, width=1200, height=800, dark=False, scripts=True):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        commands, self.commands = os.pipe()
        answers, answers_end = os.pipe()
        # The sandbox cannot start as root or in most containers, and these tests open only their own pages.
        self.process = subprocess.Popen(
            ["bash", "-c", f'exec chromium "$@" 3<&{commands} 4>&{answers_end}', "chromium", "--headless",
             "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--remote-debugging-pipe",
             "--disable-background-networking", "--disable-component-update", "--no-first-run",
             "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.profile.name}", "about:blank"],
            pass_fds=(commands, answers_end), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(answers_end)
        self.answers, self.unread, self.sent, self.session = answers, b"", 0, None
        self.faults, self.loads = [], 0
        target = self.ask("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.ask("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.ask(f"{domain}.enable")
        self.ask("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=width < 500)
        self.ask("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.ask("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce"}])

    def close(self):
        self.process.terminate()
        self.process.wait()
        os.close(self.commands)
        os.close(self.answers)
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            more = os.read(self.answers, 1 << 20)
            if not more:
                raise RuntimeError("Chromium has stopped")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        event, details = message.get("method"), message.get("params", {})
        if event == "Page.loadEventFired":
            self.loads += 1
        elif event == "Runtime.exceptionThrown" or (event == "Log.entryAdded" and details["entry"]["level"] == "error"):
            self.faults.append(str(details)[:600])
        elif event == "Network.requestWillBeSent":
            address = details["request"]["url"]
            if not address.startswith(("data:", "blob:")) and details.get("type") != "Document":
                self.faults.append(address)
        return message

    def ask(self, method, **params):
        self.sent += 1
        message = {"id": self.sent, "method": method, "params": params}
        if self.session:
            message["sessionId"] = self.session
        os.write(self.commands, json.dumps(message).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.sent:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def load(self, method, **params):
        loads = self.loads
        self.ask(method, **params)
        while self.loads == loads:
            self.receive()

    def open(self, path, fragment=""):
        self.load("Page.navigate", url=pathlib.Path(path).as_uri() + fragment)

    def reload(self):
        self.load("Page.reload")

    def value(self, expression):
        answer = self.ask("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{answer['exceptionDetails']} after {self.faults}")
        return answer["result"].get("value")

    def wait_for(self, expression):
        return self.value(f"""new Promise((resolve, reject) => {{
            const look = () => {{ const found = {expression}; found ? resolve(found) : setTimeout(look, 2); }};
            setTimeout(() => reject(new Error('still waiting')), 120000);
            look();
        }})""")

    def text(self, selector):
        return self.value(f"document.querySelector({json.dumps(selector)}).textContent")

    def places(self, selector):
        """These are the middles of the elements that show."""
        return self.value(f"""[...document.querySelectorAll({json.dumps(selector)})]
            .map((each) => each.getBoundingClientRect()).filter((box) => box.width > 0)
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2])""")

    def drag(self, start, end):
        for kind, (x, y) in (("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)):
            if kind != "mouseMoved" or start != end:
                self.ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", buttons=1, clickCount=1)

    def tap(self, place):
        self.drag(place, place)

    def click(self, selector):
        self.value(f"document.querySelector({json.dumps(selector)}).scrollIntoView({{block: 'nearest'}})")
        self.tap(self.places(selector)[0])

    def press(self, *keys):
        for key in keys:
            for kind in ("rawKeyDown", "keyUp"):
                self.ask("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=KEY_CODES[key])

    def type_into(self, selector, text):
        self.click(selector)
        self.ask("Input.insertText", text=text)

    def photograph(self, name):
        if folder := os.environ.get("HEXFOLIO_PICTURES"):
            picture = self.ask("Page.captureScreenshot")["data"]
            pathlib.Path(folder, f"{name}.png").write_bytes(base64.b64decode(picture))
