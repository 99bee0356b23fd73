# The Italian pack. It was written by a model, and no native speaker has reviewed it.
version: 1
title: Rumore bianco
language: it
extends: none
themes:
  animals: animali
  boredom: noia
  children: bambini
  civilians: civili
  confinement: spazi chiusi
  cowardice: vigliaccheria
  death: morte
  drink: alcol
  drowning: annegamento
  farce: farsa
  fear: paura
  fire: incendi
  guilt: colpa
  guns: spari
  hunger: fame
  injury: ferite
  killing: uccisioni
  last-day: ultimo giorno
  luck: fortuna
  tenderness: tenerezza
pronounce:
  charlie: ciarli
  cut: cat
