<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexfolio">
    <comment>Hexfolio board</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.hexfolio.Hexfolio"/>
    <glob pattern="*.hexfolio"/>
  </mime-type>
</mime-info>
