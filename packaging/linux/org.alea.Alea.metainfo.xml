<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.alea.Alea</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Alea</name>
  <summary>Exact odds for tabletop players</summary>
  <summary xml:lang="de">Exakte Chancen für den Spieltisch</summary>
  <summary xml:lang="pt">Probabilidades exatas para jogos de mesa</summary>
  <description>
    <p>
      Alea answers questions of chance at the game table, exactly and offline. It spins a wheel of
      any list, gives the odds of dice formulas and of programs in AnyDice's language, and keeps
      heroes of The Dark Eye with their checks, spells and fights. It is an unofficial tool.
    </p>
    <p xml:lang="de">
      Alea beantwortet Fragen des Zufalls am Spieltisch, exakt und offline. Es macht aus jeder Liste
      ein Glücksrad, berechnet die Chancen von Würfelformeln und AnyDice-Programmen und verwaltet
      Helden für Das Schwarze Auge samt Proben, Zaubern und Kämpfen. Es ist ein inoffizielles Werkzeug.
    </p>
    <p xml:lang="pt">
      O Alea responde às perguntas de sorte na mesa de jogo, com exatidão e sem internet. Faz de
      qualquer lista uma roleta, calcula as chances de fórmulas de dados e de programas do AnyDice e
      guarda heróis de The Dark Eye com seus testes, magias e lutas. É uma ferramenta não oficial.
    </p>
  </description>
  <launchable type="desktop-id">org.alea.Alea.desktop</launchable>
  <provides>
    <binary>alea</binary>
    <binary>alea-cli</binary>
    <mediatype>application/x-alea-hero</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
