"""Runs each pair of commands in turn, and prints their medians, the ratio and the goal."""

import json
import mmap
import os
import random
import resource
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections import namedtuple

sys.dont_write_bytecode = True
import documents

SCRIPT = os.path.abspath(__file__)
BUILD = os.path.abspath(sys.argv[1])
STUDIO = f"{BUILD}/hexfolio"
BENCH = f"{BUILD}/tests/hexfolio_bench"
BOARD = "template:axial-217"
LABELS = ["--cell-labels", "on"]
RADIUS_BY_CELLS = {217: 8, 2269: 27, 21931: 85, 9919: 57, 30301: 100, 1000519: 577}

Cost = namedtuple("Cost", "ms mb")


def sized(cells):
    return [BOARD, "--radius", str(RADIUS_BY_CELLS[cells]), "--cell", "10mm", *LABELS]


def run(command, good=(0,)):
    """Through GNU time, since a child of this process would inherit its peak memory."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-o", "peak", "-f", "%M", *command], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True)
    elapsed = time.perf_counter() - start
    if done.returncode not in good:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    with open("peak") as peak:
        return Cost(1000 * elapsed, int(peak.read().split()[-1]) / 1024)


def medians(commands, rounds, measure=run):
    """In turn, so that a change in the machine's load falls on all alike."""
    costs = [[measure(command) for command in commands] for _ in range(rounds)]
    return [Cost(*map(statistics.median, zip(*each))) for each in zip(*costs)]


def report(work, figures, goal, is_met):
    print(f"{work:<44} {figures:<58} goal {goal:<10} {'met' if is_met else 'MISSED'}", flush=True)


def faster(work, ours, theirs, times):
    ratio = theirs.ms / ours.ms
    report(work, f"{ours.ms:.0f} ms against {theirs.ms:.0f} ms: {ratio:.1f}× as fast", f"{times}×", ratio >= times)


def exports():
    export = [STUDIO, "export", BOARD, *LABELS]
    run([*export, "-o", "board.svg"])
    pdf, rsvg, inkscape, sheets, poster = medians([
        [*export, "-o", "board.pdf"],
        ["rsvg-convert", "-f", "pdf", "-o", "peer.pdf", "board.svg"],
        ["inkscape", "-o", "peer.pdf", "board.svg"],
        [*export, "--as", "tiles", "--paper", "a4", "-o", "sheets.pdf"],
        ["pdfposter", "-m", "a4", "-s", "1", "board.pdf", "peer.pdf"]], 21)
    faster("217 cells to PDF; rsvg-convert", pdf, rsvg, 3.5)
    faster("217 cells to PDF; Inkscape", pdf, inkscape, 8)
    faster("217 cells to A4 sheets; pdfposter", sheets, poster, 5)

    png, rsvg = medians([[*export, "-o", "board.png"],
                         ["rsvg-convert", "-d", "300", "-p", "300", "-o", "peer.png", "board.svg"]], 3)
    faster("217 cells to a 300 dpi PNG; rsvg-convert", png, rsvg, 6)
    size = os.path.getsize("board.png") / os.path.getsize("peer.png")
    report("  its file", f"{size:.2f}× the size", "1.5×", size <= 1.5)
    fine = run([*export, "--dpi", "1200", "-o", "board.png"])
    report("  memory at 300 and 1200 dpi", f"{png.mb:.0f} and {fine.mb:.0f} MB; rsvg-convert at 300: {rsvg.mb:.0f} MB",
           "100 MB", max(png.mb, fine.mb) < 100)

    wood = [STUDIO, "export", "template:marquetry-217"]
    wooden, = medians([[*wood, "-o", "wood.pdf"]], 3)
    faster("The wooden board to PDF; rsvg-convert's plain PNG", wooden, rsvg, 1)
    megabytes = os.path.getsize("wood.pdf") / 1e6
    report("  its file", f"{megabytes:.1f} MB", "15 MB", megabytes <= 15)
    fine = run([*wood, "--dpi", "600", "-o", "wood.png"])
    report("  memory for a 600 dpi PNG", f"{fine.mb:.0f} MB", "300 MB", fine.mb < 300)

    run([STUDIO, "export", *sized(30301), "-o", "large.svg"])
    faster("30,301 cells to PDF; rsvg-convert", *medians([
        [STUDIO, "export", *sized(30301), "-o", "large.pdf"],
        ["rsvg-convert", "--unlimited", "-f", "pdf", "-o", "peer.pdf", "large.svg"]], 1), 3)


def write_game(moves):
    """Stones on different cells, so that the position grows with the game."""
    cells = [f"{q},{r}" for q in range(80) for r in range(80)]
    random.Random(1).shuffle(cells)
    with open(f"{moves}.txt", "w") as game:
        game.writelines(f"{cell} {{move {index}}}\n" for index, cell in enumerate(cells[:moves]))


def scaling():
    sizes = (217, 2269, 21931)
    for cells in sizes:
        run([STUDIO, "new", *sized(cells), "-o", f"{cells}.hexfolio"])
    steps = {"open": ["info"], "save": ["new", "-o", "saved.hexfolio"], "analysis": ["analyze", "--players", "6"],
             "preflight": ["check", "--as", "artwork"]}
    for suffix in ("pdf", "svg", "png", "dxf", "tmx", "json"):
        steps[f"export {suffix}"] = ["export", "--dpi", "100", "-o", f"out.{suffix}"]
    for kind, suffix in (("tiles", "pdf"), ("press", "pdf"), ("laser", "svg")):
        steps[f"export as {kind}"] = ["export", "--as", kind, "-o", f"out.{suffix}"]
    series = {name: [[STUDIO, step[0], f"{cells}.hexfolio", *step[1:]] for cells in sizes] for name, step in steps.items()}
    games = (50, 500, 5000)
    for moves in games:
        write_game(moves)
    series["replay of 50, 500, 5,000 moves"] = [
        [STUDIO, "replay", "template:hex", f"{moves}.txt", "--size", "80x80", "--notation", "axial", "-o", "game.hexfolio"]
        for moves in games]
    for name, commands in series.items():
        costs = medians(commands, 3)
        growth = max(max(b.ms / a.ms, b.mb / a.mb) for a, b in zip(costs, costs[1:]))
        report(f"10× the size: {name}", f"{', '.join(f'{cost.ms:.0f}' for cost in costs)} ms; "
               f"{', '.join(f'{cost.mb:.0f}' for cost in costs)} MB: at most {growth:.1f}×", "12×", growth <= 12)


def processor_cost(command):
    """This counts the processor's time, which other work on the machine hardly changes."""
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    # Preflight exits with 1 when it finds an error, as it should in some of these.
    cost = run(command, (0, 1) if command[1] == "check" else (0,))
    return Cost(1000 * (used() - before), cost.mb)


def write_document(name, document):
    with open(name, "w") as file:
        json.dump(document, file)
    return name


def report_growth(name, make, sizes, steps):
    files = [write_document(f"{size}.hexfolio", make(size)) for size in sizes]
    figures, steepest = [], 0
    for verb, *more in steps:
        # A shared machine can halve its speed for seconds at a time, so the quickest of three runs counts.
        rounds = [[processor_cost([STUDIO, verb, file, *more]) for file in files] for _ in range(3)]
        costs = [min(each) for each in zip(*rounds)]
        growth = max(b.ms / a.ms for a, b in zip(costs, costs[1:]))
        figures.append(f"{costs[-1].ms:,.0f} ms, {growth:.1f}×")
        steepest = max(steepest, growth)
    report(f"10× {name}", " | ".join(figures), "12×", steepest <= 12)


def contents():
    """Each list and each text of a document grows by itself. Figures go in a handout, and the rest to a laser."""
    print("(Preflight | PDF | laser or handout)")
    for table, sizes in ((documents.LISTS, documents.LIST_SIZES), (documents.TEXTS, documents.TEXT_SIZES)):
        for name, (make, options) in table.items():
            last = ["--as", "handout", "-o", "out.pdf"] if options is documents.FIGURE else ["-o", "out.dxf"]
            report_growth(name, make, sizes, [["check", *options], ["export", "-o", "out.pdf", *options],
                                              ["export", *last, *options]])


def games():
    """So does each list and each text of the rules, the materials and the book."""
    print("(Preflight | PDF | laser, plan or web page)")
    for name, (make, sizes, outputs) in documents.GAME_PARTS.items():
        report_growth(name, make, sizes, [["check", *outputs[0][:-2]], *(["export", *output] for output in outputs)])


def large():
    """This measures the memory of the largest exports."""
    for megapixels in (24, 120):
        source = write_document("picture.hexfolio", documents.with_picture(megapixels))
        for suffix in ("pdf", "svg", "png"):
            peak = run([STUDIO, "export", source, "-o", f"out.{suffix}"]).mb
            report(f"A picture of {megapixels} megapixels to {suffix}", f"{peak:.0f} MB", f"{10 * megapixels} MB",
                   peak <= 10 * megapixels)
    for suffix in ("pdf", "svg"):
        cost = processor_cost([STUDIO, "export", *sized(1000519), "-o", f"out.{suffix}"])
        report(f"1,000,519 labelled cells to {suffix}", f"{cost.mb:.0f} MB, {cost.ms / 1000:.0f} s", "300 MB", cost.mb <= 300)


def cancelling():
    """This measures how long work goes on after Cancel, at the worst of several moments."""
    lettering = write_document("lettering.hexfolio", documents.TEXTS["lettering, one line"][0](50000))
    pictures = write_document("pictures.hexfolio", documents.LISTS["pictures"][0](10000))
    roads = write_document("roads.hexfolio", documents.LISTS["roads"][0](30000))
    photo = write_document("photo.hexfolio", documents.with_picture(24))
    run([STUDIO, "new", *sized(30301), "-o", "large.hexfolio"])
    for source, kind, suffix in ((lettering, "laser", "dxf"), (pictures, "laser", "dxf"), (roads, "laser", "svg"),
                                 ("large.hexfolio", "laser", "dxf"), ("large.hexfolio", "tiles", "pdf"),
                                 ("large.hexfolio", "artwork", "png"), (photo, "press", "pdf"), (photo, "artwork", "svg")):
        longest = in_window("cancel", source, kind, f"out.{suffix}")["cancel"][-1]
        report(f"Cancel: {source.split('.')[0]} as {kind} to {suffix}", f"stops within {longest:.0f} ms", "1 s", longest <= 1000)


def start():
    """From starting a program until a virtual screen shows something of it."""
    reader, writer = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writer), "-screen", "0", "1600x1000x24", "-br", "-noreset",
                               "-nocursor", "-fbdir", "."], pass_fds=[writer], stderr=subprocess.DEVNULL)
    try:
        home = os.getcwd()
        environment = dict(os.environ, DISPLAY=":" + os.read(reader, 16).decode().strip(), QT_QPA_PLATFORM="xcb",
                           HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        with open("Xvfb_screen0", "rb") as file:
            screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", screen[:100])
        first_pixel, row_bytes = header[0] + 12 * header[19], header[12]

        def is_blank():
            return not any(screen[at:at + row_bytes].strip(b"\0")
                           for at in (first_pixel + y * row_bytes for y in (100, 300, 500)))

        def until_painted(command):
            while not is_blank():
                time.sleep(0.01)
            began = time.perf_counter()
            program = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
            while is_blank() and program.poll() is None:
                time.sleep(0.001)
            elapsed = time.perf_counter() - began
            if program.poll() is not None:
                sys.exit(f"{command[0]} ended without showing a window.")
            program.kill()
            program.wait()
            return Cost(1000 * elapsed, 0)

        ours, empty, tiled = medians([[STUDIO, BOARD], [BENCH, "empty"], ["tiled"]], 31, until_painted)
    finally:
        server.terminate()
    report("Start to first frame; an empty QMainWindow", f"{ours.ms:.0f} ms against {empty.ms:.0f} ms: "
           f"{ours.ms / empty.ms:.1f}× the time", "2×", ours.ms <= 2 * empty.ms)
    faster("Start to first frame; Tiled", ours, tiled, 1)


def in_window(*arguments, scale=1):
    """Each line of the program's output is a name and its times in milliseconds."""
    output = subprocess.run([BENCH, *map(str, arguments)], capture_output=True, text=True, check=True,
                            env=dict(os.environ, QT_SCALE_FACTOR=str(scale))).stdout
    return {name: sorted(map(float, times)) for name, *times in map(str.split, output.splitlines())}


def canvas():
    def frames(what, cells, zoom, scale=1):
        """Of several runs, for each gesture the one with the median time."""
        runs = [in_window(what, RADIUS_BY_CELLS[cells], zoom, scale=scale) for _ in range(3 if what == "plain" else 5)]
        times = {line: sorted(runs, key=lambda run: sum(run[line.removesuffix("-yardstick")]))[len(runs) // 2][line]
                 for line in runs[0]}
        sharp, painted = times.pop("sharp")[0], times.pop("painted")[0]
        if what != "plain":
            print(f"({cells:,} cells, zoom {zoom}, {scale}× scale: fully drawn {sharp:.0f} ms after the last zoom, "
                  f"and {painted:.0f} ms after the brush)")
        return times

    # The mean, since most frames come straight from the cache and a median would hide those that do not.
    mean = statistics.mean
    ours, plain = frames("canvas", 30301, "fit"), frames("plain", 30301, "fit")
    for gesture, times in ours.items():
        ratio = mean(plain[gesture]) / mean(times)
        report(f"30,301 cells, fitted: {gesture}", f"{mean(times):.1f} ms against {mean(plain[gesture]):.1f} ms: "
               f"{ratio:.1f}× as fast", "10×", ratio >= 10)
    for cells, zoom in ((9919, 36), (217, 140)):
        ours, alone = frames("wood", cells, zoom), frames("wood-alone", cells, zoom)
        copies = [in_window("copying") for _ in range(5)]
        for gesture, floor in (("pan", "copy"), ("brush", "copy"), ("zoom", "scaled-copy")):
            frame, copy = mean(ours[gesture]), mean(ours[f"{gesture}-yardstick"])
            report(f"{cells:,} wooden cells of {zoom} px: {gesture}",
                   f"{frame:.2f} ms against {copy:.2f} ms for a {floor}: {frame / copy:.1f}×", "2×", frame <= 2 * copy)
            frame, copy = mean(alone[gesture]), statistics.median(mean(run[floor]) for run in copies)
            report("  each in a program of its own", f"{frame:.2f} ms against {copy:.2f} ms: {frame / copy:.1f}×", "2×",
                   frame <= 2 * copy)
    small, huge = frames("canvas", 2269, 44), frames("canvas", 1000519, 44)
    for gesture, times in huge.items():
        ratio = mean(times) / mean(small[gesture])
        report(f"1,000,519 against 2,269 cells: {gesture}", f"{mean(times):.1f} ms against {mean(small[gesture]):.1f} ms: "
               f"{ratio:.2f}× the time", "1.5×", ratio <= 1.5)
    for scale in (1, 2):
        for gesture, times in frames("canvas", 30301, 36, scale).items():
            slow = times[int(0.95 * len(times))]
            report(f"95% of frames at {scale}× scale: {gesture}", f"within {slow:.1f} ms", "16 ms", slow <= 16)


def edits():
    small, huge = in_window("edits", RADIUS_BY_CELLS[217]), in_window("edits", RADIUS_BY_CELLS[1000519])
    for edit, times in huge.items():
        ours, base = statistics.median(times), statistics.median(small[edit])
        report(f"An edit and its undo: {edit}", f"{ours:.3f} ms at 1,000,519 cells, {base:.3f} ms at 217: {ours / base:.1f}×",
               "2×", ours <= 2 * base)
    key = statistics.median(in_window("typing", 500)["key"])
    print(f"(A key typed in a 500-move game: {key:.1f} ms, painting included)")
    for work, (stall, whole) in in_window("stalls", RADIUS_BY_CELLS[1000519]).items():
        print(f"(All of 1,000,519 cells, {work}: {whole:.0f} ms, of which the window waits {stall:.0f} ms at a stretch)")


def memory():
    ours, plain = (run([BENCH, what, str(RADIUS_BY_CELLS[1000519])]) for what in ("open", "open-plain"))
    report("1,000,519 cells open and painted", f"{ours.mb:.0f} MB against {plain.mb:.0f} MB for an item a cell", "200 MB",
           ours.mb < 200)


def cpu_seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def balance(source, strength, games, *more):
    return [STUDIO, "balance", *source.split(), "--strength", strength, "--games", str(games), "--json", *more]


def playouts():
    games = {"Hex 11": ("template:hex", 400_000, 0.8), "Havannah 9": ("template:havannah --radius 8", 300_000, 0.5),
             "Yavalath": ("template:yavalath", 2_000_000, 2), "Gliński": ("template:glinski", 6000, 0.006)}
    for name, (source, count, goal) in games.items():
        rates = [(count / cpu_seconds(balance(source, "random", count, "--threads", "1", "--swap", "off"))[0],
                  300_000 / cpu_seconds([f"{BUILD}/tests/hexfolio_yardstick", "300000"])[0]) for _ in range(3)]
        ours, plain = map(statistics.median, zip(*rates))
        report(f"Random games: {name}", f"{ours:,.0f} a second against {plain:,.0f}: {ours / plain:.3g}", str(goal),
               ours >= goal * plain)
    one, two = medians([balance("template:hex", "easy", 60, "--threads", threads) for threads in "12"], 3)
    faster("Self-play on two threads, against one", two, one, 1.8)
    solving = run([STUDIO, "solve", "template:hex", "--size", "5x5", "--swap", "off", "--seconds", "600"])
    report("Hex 5 solved for every first move", f"{solving.ms / 1000:.1f} s, {solving.mb:.0f} MB", "20 s", solving.ms <= 20_000)


def matches():
    def score(source, stronger, weaker, seats, games):
        """A draw or an unfinished game is half a point. The time is the CPU's, for a move of either player."""
        points = seconds = moves = 0
        for seat in seats:
            levels = [weaker, weaker]
            levels[seat] = stronger
            spent, output = cpu_seconds(balance(source, ",".join(levels), games // len(seats), "--seed", str(seat + 1)))
            played = json.loads(output)["runs"][0]
            points += played["wins"][seat] + (0 if len(seats) == 1 else played["draws"] + played["unfinished"]) / 2
            seconds += spent
            moves += played["mean_moves"] * played["games"]
        return points / games, 2000 * seconds / moves

    wanted = os.environ.get("HEXFOLIO_MATCHES", "random easy medium hard").split()
    for line in subprocess.run([STUDIO, "templates"], capture_output=True, text=True).stdout.splitlines():
        source = "template:" + line.split()[0]
        if subprocess.run(balance(source, "random", 1), capture_output=True).returncode != 0:
            continue
        for part, stronger, weaker, seats, games, goal in (
                ("random", "medium", "random", [1], 100, 0.95), ("easy", "easy", "random", [0, 1], 100, 0.6),
                ("medium", "medium", "easy", [0, 1], 40, 0.6), ("hard", "hard", "medium", [0, 1], 20, 0.6)):
            if part in wanted:
                share, ms = score(source, stronger, weaker, seats, games)
                report(f"{source[9:]}: {stronger} against {weaker}", f"{share:.0%} of {games}; {ms:.0f} ms for a move each",
                       f"{goal:.0%}", share >= goal)


def publishing():
    def book(pages):
        run([STUDIO, "new", "template:axial-217", "-o", f"{pages}.hexfolio"])
        with open(f"{pages}.hexfolio") as file:
            document = json.load(file)
        page = [{"kind": "heading", "text": "A chapter"}, {"kind": "text", "text": "The [[Crown]] moves **on**. " * 60},
                {"kind": "figure", "diagram": 1, "frame": 2}, {"kind": "page_break"}]
        document["book"] = {"blocks": page * pages, "contents": False}
        with open(f"{pages}.hexfolio", "w") as file:
            json.dump(document, file)
        return [STUDIO, "export", f"{pages}.hexfolio", "--as", "rulebook", "-o", "book.pdf"]

    short, long = medians([book(20), book(200)], 3)
    report("A book of 200 pages, against 20", f"{long.ms:.0f} ms, {long.ms / short.ms:.1f}×; {long.mb / short.mb:.1f}× the memory",
           "12×", long.ms <= 12 * short.ms)

    sys.path.append(os.path.join(os.path.dirname(SCRIPT), "../browser"))
    from playing_test import ENGINE
    from chromium import Browser
    browser = Browser()
    for name, depth in (("glinski", 4), ("havannah", 3)):
        run([STUDIO, "export", f"template:{name}", "--as", "game", "-o", f"{name}.html"])
        browser.open(os.path.abspath(f"{name}.html"))
        browser.value(ENGINE)
        timed = f"(() => {{ const start = performance.now(); calls.count({depth}); return performance.now() - start; }})()"
        page = statistics.median(browser.value(timed) for _ in range(3))
        native, idle = medians([[STUDIO, "count", f"template:{name}", "--depth", str(each)] for each in (depth, 1)], 3)
        share = (native.ms - idle.ms) / page
        report(f"Counting turns in a page: {name}", f"{page:.0f} ms, {share:.2f}× as fast as the studio", "0.5×", share >= 0.5)
    browser.close()


PARTS = {part.__name__: part for part in (exports, scaling, contents, games, large, cancelling, start, canvas, edits, memory,
                                          playouts, matches, publishing)}
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=folder, XDG_RUNTIME_DIR=folder)
    for name in sys.argv[2:] or PARTS:
        PARTS.get(name, lambda: sys.exit(f"There is no part “{name}”. The parts are: {', '.join(PARTS)}."))()
