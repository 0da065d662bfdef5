"""Makes documents in which one list or one text has a given size, and all else is small."""

import base64
import math
import struct
import zlib

LIST_SIZES = (100, 1000, 10000)
TEXT_SIZES = (500, 5000, 50000)
SEATS = [{"player": 1, "start": "0,0", "forward": "0,1"}, {"player": 2, "start": "1,1", "forward": "1,0"}]
FIGURE = ["--diagram", "D1"]
SETUP = ["--setup", "S1", "--legend"]


def png(width, height):
    """This is a pattern of soft stripes, dark and light."""
    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

    stripes = bytes(abs(x // 3 * 16 % 510 - 255) for x in range(3 * (width + height)))
    packer = zlib.compressobj(1)
    rows = b"".join(packer.compress(b"\0" + stripes[3 * y:3 * (y + width)]) for y in range(height)) + packer.flush()
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", rows) + chunk(b"IEND", b""))


def art(key, content):
    return {"key": key, "name": key + ".png", "base64": base64.b64encode(content).decode()}


def side_for(count):
    return max(8, math.ceil(math.sqrt(count)))


def cells(count):
    return [f"{index % side_for(count)},{index // side_for(count)}" for index in range(count)]


def edges(count):
    return [f"{index % side_for(count)},{index // side_for(count)}|{index % side_for(count) + dq},"
            f"{index // side_for(count) + dr}" for index in range(count) for dq, dr in ((1, 0), (0, 1))
            if max(index % side_for(count) + dq, index // side_for(count) + dr) < side_for(count)]


def colour(index):
    return f"#{index * 1237 % 0x1000000:06x}"


def place(index, count):
    side = side_for(count)
    return {"x_percent": 80 * (index % side - side // 2), "y_percent": 80 * (index // side - side // 2)}


def document(count=0, board=(), **keys):
    """The board has a cell for each of `count` things."""
    side = side_for(count)
    return {"format": "hexfolio", "version": 1,
            "board": {"shape": "rhombus", "columns": side, "rows": side, "cell": "10mm", **dict(board)},
            "players": [{"id": 1, "name": "White", "colour": "#ffffff"}, {"id": 2, "name": "Black", "colour": "#000000"}],
            "kinds": [{"id": 1, "name": "Stone", "letters": "S"}], "setups": [setup(1)], **keys}


def setup(number, pieces=({"player": 1, "kind": 1, "cells": ["2,2"]},), **keys):
    return {"id": number, "name": f"S{number}", "seats": SEATS, "pieces": list(pieces), **keys}


def diagram(number=1, **keys):
    return {"id": number, "name": f"D{number}", "setup": 1, "moves": ["2,2 -> 3,3"], **keys}


def numbered(count, entry):
    return [{"id": index + 1, **entry(index, cell)} for index, cell in enumerate(cells(count))]


def areas(key, **keys):
    return lambda n: document(n, {key: numbered(n, lambda i, cell: {"name": f"N{i:04}", "colour": colour(i),
                                                                     "cells": [cell], **keys})})


def marks(kind, ends, **keys):
    return lambda n: document(n, diagrams=[diagram(marks=numbered(n, lambda i, cell: {
        "kind": kind, "cells": [cell, f"{i % side_for(n)},{i // side_for(n) ^ 1}"][:ends], **keys}))])


def pictures(keys):
    return lambda n: document(n, pictures=numbered(n, lambda i, _: {"art": f"k{i % keys(n)}", "width_percent": 100,
                                                                    **place(i, n)}),
                              stored_art=[art(f"k{i}", png(16, 16)) for i in range(keys(n))])


# Each has the function that makes the document, and the options that show the list.
LISTS = {
    "regions": (areas("regions", shows_name=True), []),
    "landmarks": (areas("landmarks", shows_name=True, art="symbols/castle"), []),
    "terrains": (areas("terrain", pattern="dots"), []),
    "painted colours": (lambda n: document(n, {"paint": [{"colour": colour(i), "cells": [cell]}
                                                         for i, cell in enumerate(cells(n))]}), []),
    "objectives": (lambda n: document(n, {"objectives": cells(n)}), []),
    **{key: (lambda n, key=key: document(n, {key: edges(n)}), []) for key in ("roads", "rivers", "walls")},
    "cell texts": (lambda n: document(n, {"notes": [{"cell": cell, "text": f"{i:04}"} for i, cell in enumerate(cells(n))]}), []),
    "cell names": (lambda n: document(n, {"notes": [{"cell": cell, "name": f"N{i:04}"} for i, cell in enumerate(cells(n))]},
                                      cell_labels={"shown": True}), []),
    "texts": (lambda n: document(n, texts=numbered(n, lambda i, _: {"text": f"{i:04}", "size_percent": 25, "anchor": "free",
                                                                    **place(i, n)})), []),
    "pictures": (pictures(lambda n: 1), []),
    "stored art": (pictures(lambda n: n), []),
    "pieces": (lambda n: document(n, setups=[setup(1, [{"player": 1, "kind": 1, "cells": cells(n)}])]), SETUP),
    "kinds of piece": (lambda n: document(n, kinds=numbered(n, lambda i, _: {"name": f"K{i:04}", "letters": "K"}), setups=[
        setup(1, [{"player": 1, "kind": i + 1, "cells": [cell]} for i, cell in enumerate(cells(n))])]), SETUP),
    "setups": (lambda n: document(setups=[setup(i + 1) for i in range(n)]), []),
    "diagrams": (lambda n: document(diagrams=[diagram(i + 1) for i in range(n)]), FIGURE),
    "arrows": (marks("arrow", 2), FIGURE),
    "labels": (marks("label", 1, text="A"), FIGURE),
    "callouts": (marks("callout", 2, text="Here"), FIGURE),
    "presets": (lambda n: document(export_presets=numbered(n, lambda i, _: {"name": f"P{i}", "settings": {"as": "tiles"}})), []),
}


def words(count, word="word "):
    return (word * count)[:count].strip()


TEXTS = {
    "title": (lambda n: document(title=words(n)), []),
    "notes": (lambda n: document(description=words(n)), []),
    "lettering, one line": (lambda n: document(texts=[{"id": 1, "text": words(n)}]), []),
    "lettering, many lines": (lambda n: document(texts=[{"id": 1, "text": words(n, "two words\n")}]), []),
    "lettering, Arabic": (lambda n: document(texts=[{"id": 1, "text": words(n, "سلام ")}]), []),
    "cell text": (lambda n: document(board={"notes": [{"cell": "1,1", "text": words(n)}]}), []),
    "region's name": (lambda n: document(board={"regions": [{"id": 1, "name": words(n), "shows_name": True,
                                                             "cells": ["1,1"]}]}), []),
    "piece's name": (lambda n: document(kinds=[{"id": 1, "name": words(n), "letters": "S"}]), SETUP),
    "caption": (lambda n: document(diagrams=[diagram(moves=[f"2,2 -> 3,3 {{{words(n)}}}"])]), FIGURE),
    "caption, one word": (lambda n: document(diagrams=[diagram(moves=[f"2,2 -> 3,3 {{{words(n, 'w')}}}"])]), FIGURE),
    "caption, Arabic": (lambda n: document(diagrams=[diagram(moves=[f"2,2 -> 3,3 {{{words(n, 'سلام ')}}}"])]), FIGURE),
    "diagram's title": (lambda n: document(diagrams=[diagram(title=words(n))]), FIGURE),
    "callout": (lambda n: document(diagrams=[diagram(marks=[{"id": 1, "kind": "callout", "cells": ["1,1", "4,4"],
                                                             "text": words(n)}])]), FIGURE),
}


def game(count=0, sentences=({"part": "place"}, {"part": "row", "count": 4}), zones=(), **keys):
    """These are the keys that version 2 added."""
    return {**document(count, **keys), "version": 2, "rules": {"sentences": list(sentences), "zones": list(zones)}}


def zoned(count, name=lambda index: f"Z{index}"):
    return game(256, [{"part": "place"}, {"part": "reach", "place": {"is": "zone", "id": 1}}],
                numbered(count, lambda i, cell: {"name": name(i), "shared": True, "cells": [cell]}))


def made_of(count, name=lambda index: f"M{index}"):
    return game(count, board={"paint": [{"colour": colour(i + 1), "cells": [cell]} for i, cell in enumerate(cells(count))]},
                materials=numbered(count, lambda i, _: {"kind": "oak", "name": name(i), "colour": colour(i + 1)}))


def book(*blocks, **keys):
    return game(book={"blocks": list(blocks), **keys})


BOARD_OUTPUTS = (["-o", "out.pdf"], ["-o", "out.dxf"])
BOOK_OUTPUTS = (["--as", "rulebook", "-o", "out.pdf"], ["--as", "rulebook", "-o", "out.html"])
RULE_OUTPUTS = (["--as", "rulebook", "-o", "out.pdf"], ["--as", "game", "-o", "out.html"])

# Each has the function that makes the document, its sizes, and two exports that show it.
GAME_PARTS = {
    "sentences": (lambda n: game(sentences=[{"part": "place"}] + [{"part": "row", "count": 4 + i % 5} for i in range(n - 1)]),
                  (2, 20, 200), RULE_OUTPUTS),
    "zones": (zoned, (2, 20, 200), RULE_OUTPUTS),
    "materials": (made_of, (2, 20, 200), BOARD_OUTPUTS),
    "bands": (lambda n: game(bands=numbered(n, lambda i, _: {"width": "3mm", "colour": colour(i + 1)})), (1, 10), BOARD_OUTPUTS),
    "panels": (lambda n: game(n, panels=numbered(n, lambda i, _: {"text": f"{i:04}", "width_percent": 70,
                                                                  "height_percent": 70, **place(i, n)})),
               LIST_SIZES, BOARD_OUTPUTS),
    "blocks of text": (lambda n: book(*[{"kind": "text", "text": "A [[Stone]] stays."}] * n), LIST_SIZES, BOOK_OUTPUTS),
    "headings": (lambda n: book(*[{"kind": "heading", "text": f"H{i}"} for i in range(n)]), LIST_SIZES, BOOK_OUTPUTS),
    "figures of the book": (lambda n: book(*[{"kind": "setup", "setup": 1}] * n), (10, 100, 1000), BOOK_OUTPUTS),
    "book's paragraph": (lambda n: book({"kind": "text", "text": words(n, "a **b** [[Stone]] ")}), TEXT_SIZES, BOOK_OUTPUTS),
    "book's list": (lambda n: book({"kind": "text", "text": words(n, "- an item\n")}), TEXT_SIZES, BOOK_OUTPUTS),
    "book's heading": (lambda n: book({"kind": "heading", "text": words(n)}), TEXT_SIZES, BOOK_OUTPUTS),
    "designer, edition, credits": (lambda n: book(designer=words(n), edition=words(n), credits=words(n)), TEXT_SIZES, BOOK_OUTPUTS),
    "zone's name": (lambda n: zoned(1, lambda _: words(n)), TEXT_SIZES, RULE_OUTPUTS),
    "material's name": (lambda n: made_of(1, lambda _: words(n)), TEXT_SIZES, (["-o", "out.pdf"], ["--as", "workshop", "-o", "out.pdf"])),
    "panel's words": (lambda n: game(panels=[{"text": words(n)}]), (50, 500, 5000), BOARD_OUTPUTS),
    "lettering, curved": (lambda n: game(texts=[{"text": words(n), "anchor": "free", "curve_degrees": 90}]), TEXT_SIZES, BOARD_OUTPUTS),
}


def with_picture(megapixels):
    side = math.isqrt(megapixels * 1_000_000)
    return document(pictures=[{"id": 1, "art": "k", "width_percent": 600}], stored_art=[art("k", png(side, side))])
