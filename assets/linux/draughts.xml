<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts">
    <comment>Saved game of draughts</comment>
    <comment xml:lang="nl">Opgeslagen dampartij</comment>
    <comment xml:lang="fr">Partie de dames enregistrée</comment>
    <sub-class-of type="text/plain"/>
    <icon name="draughts"/>
    <glob pattern="*.draughts"/>
  </mime-type>
  <mime-type type="application/x-pdn">
    <comment>Games in Portable Draughts Notation</comment>
    <comment xml:lang="nl">Partijen in Portable Draughts Notation</comment>
    <comment xml:lang="fr">Parties en Portable Draughts Notation</comment>
    <sub-class-of type="text/plain"/>
    <icon name="draughts"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
