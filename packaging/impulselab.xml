<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-impulselab-experiment">
    <comment>Impulse Lab experiment</comment>
    <sub-class-of type="text/plain"/>
    <icon name="impulselab"/>
    <glob pattern="*.ilab"/>
  </mime-type>
  <mime-type type="application/x-impulselab-course">
    <comment>Impulse Lab course</comment>
    <sub-class-of type="application/zip"/>
    <icon name="impulselab"/>
    <glob pattern="*.ilcourse"/>
  </mime-type>
  <!-- Not all JSON, which other programs have the better claim to. -->
  <mime-type type="application/x-impulselab-scene">
    <comment>Impulse Lab scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="impulselab"/>
    <glob pattern="*.scene.json" weight="60"/>
  </mime-type>
</mime-info>
