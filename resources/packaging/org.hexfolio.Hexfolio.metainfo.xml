<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.hexfolio.Hexfolio</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Hexfolio</name>
  <summary>Design, annotate and print hexagonal game boards</summary>
  <description>
    <p>Hexfolio is a studio for people who design strategy games that are played on boards of hexagons.</p>
    <ul>
      <li>Make true-size files for a home printer, a print shop or a laser cutter</li>
      <li>Turn a few lines of moves into diagrams with arrows and captions</li>
      <li>Edit starting setups for two to six players, and see whether they are fair</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.hexfolio.Hexfolio.desktop</launchable>
  <provides>
    <binary>hexfolio</binary>
    <mediatype>application/x-hexfolio</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
