"""Prints what ezdxf finds in each DXF file, as JSON, with arcs as short lines."""
import json
import sys

from ezdxf import path, recover


def read(name):
    document, auditor = recover.readfile(name)
    return {
        "units": document.units,
        "faults": [entry.message for entry in auditor.errors + auditor.fixes],
        "size": list(document.header["$EXTMAX"])[:2],
        "colours": {layer.dxf.name: layer.dxf.get("true_color", 0) for layer in document.layers},
        "paths": [
            {
                "layer": entity.dxf.layer,
                "closed": entity.closed,
                "points": [
                    number
                    for point in (path.make_path(entity).flattening(0.002) if entity.has_arc
                                  else list(entity.vertices()) + list(entity.vertices())[:int(entity.closed)])
                    for number in (point[0], point[1])
                ],
            }
            for entity in document.modelspace()
        ],
    }


print(json.dumps([read(name) for name in sys.argv[1:]]))
