<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.draughts.Draughts</id>
  <name>Draughts</name>
  <summary>Draughts and checkers for two people at one computer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Play by the rules of two boxed sets, of sixteen variants, or of your own house. The board shows which pieces
      have to capture and says why a move is refused. A game is kept after every move.
    </p>
    <p>There are also spoken lessons, puzzles, clocks, nine computer opponents, and PDN files to study.</p>
  </description>
  <launchable type="desktop-id">draughts.desktop</launchable>
  <provides>
    <binary>draughts</binary>
    <binary>draughts-cli</binary>
    <mediatype>application/x-draughts</mediatype>
    <mediatype>application/x-pdn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
