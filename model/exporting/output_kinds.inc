// Each line names the function that describes a kind of output. The Print workspace offers them in this order.
// File > Print falls back on the first, and the last is the default.
HEXFOLIO_OUTPUT(tilesOutput)
HEXFOLIO_OUTPUT(pressOutput)
HEXFOLIO_OUTPUT(laserOutput)
HEXFOLIO_OUTPUT(workshopOutput)
HEXFOLIO_OUTPUT(tokensOutput)
HEXFOLIO_OUTPUT(handoutOutput)
HEXFOLIO_OUTPUT(rulebookOutput)
HEXFOLIO_OUTPUT(kitOutput)
HEXFOLIO_OUTPUT(gameOutput)
HEXFOLIO_OUTPUT(artworkOutput)
