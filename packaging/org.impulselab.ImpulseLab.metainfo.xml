<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.impulselab.ImpulseLab</id>
  <name>Impulse Lab</name>
  <summary>Watch a 2D physics engine think</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Impulse Lab teaches how a 2D physics engine works. In its lessons you drag a shape, pause
      inside the solver, and step one impulse at a time beside the engine's own source.
    </p>
    <ul>
      <li>Lessons from one time step to contacts, joints and soft bodies</li>
      <li>Exercises in JavaScript that add up to an engine of your own</li>
      <li>A check of your engine, in any language, one feature at a time</li>
      <li>Charts and animations to export for slides and papers</li>
    </ul>
  </description>
  <launchable type="desktop-id">impulselab.desktop</launchable>
  <provides>
    <binary>impulselab</binary>
    <mediatype>application/x-impulselab-experiment</mediatype>
    <mediatype>application/x-impulselab-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
