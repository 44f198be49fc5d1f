<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-alea-hero">
    <comment>Alea hero</comment>
    <comment xml:lang="de">Alea-Held</comment>
    <comment xml:lang="pt">Herói do Alea</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.alea.Alea"/>
    <glob pattern="*.alea"/>
  </mime-type>
</mime-info>
