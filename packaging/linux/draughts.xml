<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts">
    <comment>Saved game of draughts</comment>
    <comment xml:lang="nl">Opgeslagen dampartij</comment>
    <comment xml:lang="fr">Partie de dames enregistrée</comment>
    <comment xml:lang="de">Gespeicherte Damepartie</comment>
    <comment xml:lang="es">Partida de damas guardada</comment>
    <comment xml:lang="it">Partita di dama salvata</comment>
    <comment xml:lang="pt">Partida de damas salva</comment>
    <comment xml:lang="ru">Сохранённая партия в шашки</comment>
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
